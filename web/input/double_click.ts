/// <reference lib="dom" />

import { type Click, isDoubleClick } from "../../lib/base/double_click.ts";

const DOUBLE_TAP_PIXELS = 24;

function clickOf({ x, y, timeStamp }: MouseEvent): Click {
  return { x, y, ms: timeStamp };
}

/** Names a control by what it says. All cells count as one control. */
function controlAt({ target, x, y }: MouseEvent): string {
  // The target of a touch on the board may be a button beside it.
  if (document.elementFromPoint(x, y)?.closest("#grid")) return "the board";
  const control = (target as Element).closest("button,label,textarea");
  return control ? control.ariaLabel ?? control.textContent : "";
}

/** Drops the second half of a double click or tap, if the first put something else there. */
export function guardDoubleClicks(): void {
  let last: Click & { control: string } | undefined;
  let isStray = false;
  let pointer = "mouse";

  const drop = (event: Event): void => {
    if (!isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const press = (event: MouseEvent, isSecond: boolean): void => {
    const control = controlAt(event);
    isStray = isSecond && control !== last?.control;
    last = { ...clickOf(event), control };
    drop(event);
  };

  // The system counts the clicks of a mouse, but not every one counts taps.
  addEventListener("mousedown", (event) => {
    if (pointer === "mouse") press(event, event.detail > 1);
  }, true);
  addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
    if (pointer === "mouse") return;
    press(event, isDoubleClick(last, clickOf(event), DOUBLE_TAP_PIXELS));
  }, true);
  addEventListener("click", (event) => {
    // A click that a key or a screen reader makes has no count.
    if (event.detail > 0) drop(event);
  }, true);
}
