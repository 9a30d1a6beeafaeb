import { isCellAction } from "../../lib/controller/actions.ts";
import type { Command } from "../../lib/controller/commands.ts";
import { actionFor } from "../../lib/controller/keys/binding.ts";
import { keyOf } from "../../lib/controller/keys/key_names.ts";
import type { View } from "../../lib/controller/view.ts";
import type { Cell, Point } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";

const FIELDS = "textarea,[type=text]";
/** The controls that have a use of their own for a key. */
const OWNERS: readonly (readonly [keys: RegExp, controls: string])[] = [
  [/^( |Enter)$/, "button,[type=radio],[type=checkbox]"],
  [/^Arrow/, "[type=radio]"],
  [/^(?!Escape)/, FIELDS],
];

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(FIELDS);
}

function isOwned({ key, target }: KeyboardEvent): boolean {
  return target instanceof Element &&
    OWNERS.some(([keys, controls]) =>
      keys.test(key) && target.matches(controls)
    );
}

export function listenToKeys(
  grid: Grid,
  view: () => View,
  send: (command: Command, aim?: Cell) => void,
): void {
  /** Where the mouse is, if it has moved since the last key on the board. */
  let pointer: Point | undefined;
  /** The button last clicked outside a panel, which has the focus once that closes. */
  let clicked: Element | null = null;
  addEventListener("click", ({ target, detail }) => {
    if (view().sheet) return;
    clicked = detail > 0 ? (target as Element).closest("button") : null;
  }, true);
  /** Whether the mouse has gone back to the board from that button or its panel. */
  let isBack = false;
  addEventListener("pointermove", ({ pointerType, target, x, y }) => {
    if (pointerType !== "mouse") return;
    pointer = { x, y };
    isBack = grid.node.contains(target as Node);
  });

  addEventListener("keydown", (event) => {
    const { keys, sheet, placedKeys } = view();
    const key = keyOf(event, placedKeys);
    if (!key) return;
    const isUnderMouse = key === " " && isBack && event.target === clicked;
    if (!sheet) clicked = null;
    if (isOwned(event) && !isUnderMouse) {
      // A browser presses a button at every repeat of Enter.
      if (event.repeat && key === "Enter") event.preventDefault();
      return;
    }
    const action = actionFor(keys, key);
    if (action || sheet?.takesKey) event.preventDefault();
    const aim = action && !view().palette && pointer;
    pointer = undefined;
    const cell = aim ? grid.cellUnder(aim) : undefined;
    const press = { type: "key", key, isRepeat: event.repeat } as const;
    if (aim && isCellAction(action)) {
      // With the mouse off the board, the first press only shows the cursor.
      return cell === undefined ? grid.focus(true) : send(press, cell);
    }
    if (cell !== undefined) send({ type: "point", cell });
    send(press);
  });
}
