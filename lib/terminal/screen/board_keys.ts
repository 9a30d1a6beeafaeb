import { catalogue, worded } from "../../base/message.ts";
import type { Action } from "../../controller/actions.ts";
import { keyFor } from "../../controller/keys/binding.ts";
import type { Button, View } from "../../controller/view.ts";
import type { ScreenFrame } from "./frame.ts";
import { keyLines, keyNames, type KeyTip } from "./key_bar.ts";
import type { Line } from "./text_flow.ts";

const say = catalogue("terminal/keys", {
  /** After its key, a label loses its capital, unless it begins with a name like ZiNi. */
  afterKey: (label: string): string =>
    label.replace(/^[A-Z][a-z]*\b/, (word) => word.toLowerCase()),
});

/** Actions that share a tip with the one that goes the other way. */
const OPPOSITES: Partial<Record<Action, Action>> = {
  "next-moment": "previous-moment",
  "step": "step-back",
  "faster": "slower",
};

const MOVES: readonly Action[] = ["left", "down", "up", "right"];

const SHARE: Button = { action: "share", label: "Share" };
const MENU: Button = { action: "menu", label: "Menu" };
const HELP: Button = { action: "help", label: "Help" };
const QUIT: Button = { action: "quit", label: "Quit" };
const CANCEL: Button = { action: "back", label: "Cancel" };

/** Returns the scene's buttons, with the obvious one first. */
function buttonsOf({ buttons, gameId }: View): Button[] {
  const canShare = gameId && !buttons.some(({ action }) => action === "share");
  return [
    ...buttons.filter(({ isPrimary }) => isPrimary),
    ...buttons.filter(({ isPrimary }) => !isPrimary),
    ...canShare ? [SHARE] : [],
  ];
}

/** Returns the buttons that Tab goes through: those without a key. */
export function keylessActions(view: View): Action[] {
  return [...buttonsOf(view), MENU, HELP, QUIT].map(({ action }) => action)
    .filter((action) => !keyFor(view.keys, action));
}

/** Returns the keys of a screen with a board, as many of the most needed as fit. */
export function boardKeyLines(
  frame: ScreenFrame,
  view: View,
  rows: number,
  focused?: Action,
): Line[] {
  const { keys, status, seconds, busy, pendingKeys, cellActions = [] } = view;
  const keyless = keylessActions(view);
  const tipOf = ({ action, label, isOn, isPrimary }: Button): KeyTip => {
    const actions = [OPPOSITES[action] ?? [], action].flat();
    const tabs = keyless.indexOf(action) + 1;
    return {
      key: keyNames(keys, actions, frame.style) ||
        (tabs > 1 ? `Tab x${tabs}` : "Tab"),
      label: worded(say.afterKey(label)),
      command: action,
      isStrong: isOn || isPrimary,
      isFocused: action === focused,
    };
  };
  if (busy) return keyLines(frame, [], [CANCEL, QUIT].map(tipOf));
  const buttons = [
    ...cellActions.map((action) => ({ action, label: action })),
    ...buttonsOf(view),
  ].filter(({ action }) => !Object.values(OPPOSITES).includes(action));
  const closing = buttons.find(({ action }) => action === "back");
  const tips = buttons.filter((button) => button !== closing).map(tipOf);
  const isNewHere = cellActions.length > 0 &&
    (status === "ready" || seconds === undefined);
  if (isNewHere) {
    const hasArrows = keyFor(keys, "left") === "ArrowLeft";
    const key = hasArrows ? "Arrows" : keyNames(keys, MOVES, frame.style);
    tips.unshift({ key, label: "move" });
  }
  if (pendingKeys) tips.unshift({ key: pendingKeys, label: "typed" });
  const standing = closing ? [closing, HELP] : [MENU, HELP, QUIT];
  return keyLines(frame, tips, standing.map(tipOf), rows);
}
