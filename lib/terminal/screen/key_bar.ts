import type { Action } from "../../controller/actions.ts";
import type { Command } from "../../controller/commands.ts";
import { keyFor } from "../../controller/keys/bindings.ts";
import type { Button, View } from "../../controller/view.ts";
import { widthOf } from "./canvas.ts";
import type { Frame } from "./frame.ts";
import type { Style } from "./style.ts";
import type { Line } from "./text_flow.ts";

/** A key, what it does, and what a click on it sends. */
export type KeyTip = Readonly<
  { key: string; label: string; command?: Command }
>;

const GAP = 2;

const KEY_NAMES: Readonly<Record<string, string>> = {
  " ": "Space",
  "Escape": "Esc",
  "Backspace": "Bksp",
};

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** Actions that share a tip with the one that goes the other way. */
const OPPOSITES: Partial<Record<Action, Action>> = {
  "next-moment": "previous-moment",
  "step": "step-back",
  "faster": "slower",
};

const HELP: KeyTip = { key: "?", label: "help", command: "help" };
const QUIT: KeyTip = { key: "q", label: "quit", command: "quit" };

function keyName({ keys }: View, action: Action, { glyphs }: Style): string {
  const key = keyFor(keys, action) ?? "";
  return glyphs.arrows[ARROWS.indexOf(key)] ?? KEY_NAMES[key] ?? key;
}

/** Draws the keys of a screen with a board, as many of the most needed as fit. */
export function drawBoardKeys(frame: Frame, y: number, view: View): void {
  const { status, seconds, busy, cellActions = [] } = view;
  const buttons: readonly Button[] = busy
    ? [{ action: "back", label: "Cancel" }]
    : [
      ...cellActions.map((action) => ({ action, label: action })),
      ...view.buttons,
    ];
  const tips = buttons.flatMap(({ action, label }): KeyTip[] => {
    if (Object.values(OPPOSITES).includes(action)) return [];
    const key = [OPPOSITES[action] ?? [], action].flat()
      .map((it) => keyName(view, it, frame.style)).join("");
    return key ? [{ key, label: label.toLowerCase(), command: action }] : [];
  });
  const isNewHere = cellActions.length > 0 &&
    (status === "ready" || seconds === undefined);
  const closing = tips.filter(({ command }) => command === "back");
  const others = tips.filter(({ command }) => command !== "back");
  drawKeyBar(
    frame,
    y,
    isNewHere ? [{ key: "Arrows", label: "move" }, ...others] : others,
    closing.length > 0
      ? [...closing, HELP]
      : [{ key: "m", label: "menu", command: "menu" }, HELP, QUIT],
  );
}

/** Draws as many of `tips` as fit beside all of `standing`. */
export function drawKeyBar(
  frame: Frame,
  y: number,
  tips: readonly KeyTip[],
  standing: readonly KeyTip[],
): void {
  const { accent, muted } = frame.style;
  const lineOf = (
    { key, label, command }: KeyTip,
  ): Line => [[key, accent, { command }], [` ${label}`, muted, { command }]];
  const lengthOf = (list: readonly KeyTip[]): number =>
    list.reduce((sum, tip) => sum + widthOf(lineOf(tip)) + GAP, -GAP);
  const shown = [...tips, ...standing];
  const { width } = frame.canvas.size;
  for (let kept = tips.length; kept > 0 && lengthOf(shown) > width; kept--) {
    shown.splice(kept - 1, 1);
  }
  let x = Math.max(0, (width - lengthOf(shown)) >> 1);
  for (const tip of shown) {
    frame.canvas.write(x, y, lineOf(tip));
    x += lengthOf([tip]) + GAP;
  }
}
