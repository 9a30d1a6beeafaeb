import { isCellAction } from "../../lib/controller/actions.ts";
import { actionFor } from "../../lib/controller/keys/binding.ts";
import { keyOf } from "../../lib/controller/keys/key_names.ts";
import type { View } from "../../lib/controller/view.ts";
import type { Point } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";
import type { Send } from "../dom.ts";

const FIELDS = "textarea,[type=text]";
/** The controls that have a use of their own for a key. */
const OWNERS: readonly (readonly [keys: RegExp, controls: string])[] = [
  [/^( |Enter)$/, "button,[type=radio]"],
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

export function listenToKeys(grid: Grid, view: () => View, send: Send): void {
  /** Where the mouse is, if it has moved since the last key on the board. */
  let pointer: Point | undefined;
  addEventListener("pointermove", ({ pointerType, x, y }) => {
    if (pointerType === "mouse") pointer = { x, y };
  });

  /** Puts the cursor under the mouse, and says whether it is where the player looks. */
  const followPointer = (): boolean => {
    if (!pointer || view().palette) return true;
    const cell = grid.cellOf(document.elementFromPoint(pointer.x, pointer.y));
    if (cell !== undefined) send({ type: "point", cell });
    return cell !== undefined;
  };

  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const { keys, sheet } = view();
    if (!key) return;
    if (isOwned(event) && !sheet?.takesKey) {
      // A browser presses a button at every repeat of Enter.
      if (event.repeat && key === "Enter") event.preventDefault();
      return;
    }
    const action = actionFor(keys, key);
    if (action || sheet?.takesKey) event.preventDefault();
    const isAimed = !action || followPointer();
    pointer = undefined;
    // With the mouse off the board, the first press only shows the cursor.
    if (!isAimed && isCellAction(action)) return grid.focus(true);
    send({ type: "key", key, isRepeat: event.repeat });
  });
}
