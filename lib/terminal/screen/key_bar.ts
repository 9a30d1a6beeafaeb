import type { Command } from "../../controller/commands.ts";
import { keyFor } from "../../controller/keys.ts";
import type { Button, View } from "../../controller/view.ts";
import { widthOf } from "./canvas.ts";
import type { Frame } from "./frame.ts";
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

/** Returns the tips for a board's screen, the most needed first. */
export function tipsFor(view: View, { style }: Frame): KeyTip[] {
  const { screen, status, isPaused, busy } = view;
  const takesMoves = (screen === "play" || screen === "train") && !isPaused &&
    (status === "ready" || status === "playing");
  const moves: Button[] = [
    { action: "open", label: "Open" },
    ...screen === "play" || !view.figures
      ? [{ action: "flag", label: "Flag" } as const]
      : [],
  ];
  const buttons: Button[] = busy ? [{ action: "back", label: "Cancel" }] : [
    ...takesMoves && !(view.figures && view.headline) ? moves : [],
    ...view.buttons,
  ];
  return buttons.flatMap(({ action, label }) => {
    const key = keyFor(screen, action);
    if (!key) return [];
    const arrow = style.look.isAscii
      ? key.slice("Arrow".length)
      : style.glyphs.arrows[ARROWS.indexOf(key)];
    const name = ARROWS.includes(key) ? arrow : KEY_NAMES[key] ?? key;
    return [{ key: name, label: label.toLowerCase(), command: action }];
  });
}

export const STANDING_TIPS: readonly KeyTip[] = [
  { key: "m", label: "menu", command: "menu" },
  { key: "?", label: "help", command: "help" },
  { key: "q", label: "quit", command: "quit" },
];

/** Draws as many of `tips` as fit beside all of `standing`. */
export function drawKeyBar(
  frame: Frame,
  y: number,
  tips: readonly KeyTip[],
  standing: readonly KeyTip[] = [],
): void {
  const { accent, muted } = frame.style;
  const lineOf = (
    { key, label }: KeyTip,
  ): Line => [[key, accent], [` ${label}`, muted]];
  const lengthOf = (list: readonly KeyTip[]): number =>
    list.reduce((sum, tip) => sum + widthOf(lineOf(tip)) + GAP, -GAP);
  const shown = [...tips, ...standing];
  const { width } = frame.canvas.size;
  for (let kept = tips.length; kept > 0 && lengthOf(shown) > width; kept--) {
    shown.splice(kept - 1, 1);
  }
  let x = Math.max(0, (width - lengthOf(shown)) >> 1);
  for (const tip of shown) {
    const { command } = tip;
    const width = lengthOf([tip]);
    frame.canvas.write(x, y, lineOf(tip));
    if (command) frame.hotspots.push({ x, y, width, command: () => command });
    x += width + GAP;
  }
}
