/// <reference lib="dom" />

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

type Press = Readonly<{ control: string; x: number; y: number; ms: number }>;

/** Names a control by what it says. All cells count as one control. */
function controlAt({ target, x, y }: MouseEvent): string {
  // The target of a touch on the board may be a button beside it.
  if (document.elementFromPoint(x, y)?.closest("#grid")) return "the board";
  const control = (target as Element).closest("button,label,textarea");
  return control ? control.ariaLabel ?? control.textContent : "";
}

/** Drops the second half of a double click or tap, if the first put something else there. */
export function guardDoubleClicks(): void {
  let last: Press | undefined;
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
    last = { control, x: event.x, y: event.y, ms: event.timeStamp };
    drop(event);
  };

  // The system counts the clicks of a mouse, but not every one counts taps.
  addEventListener("mousedown", (event) => {
    if (pointer === "mouse") press(event, event.detail > 1);
  }, true);
  addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
    if (pointer === "mouse") return;
    const isSecond = last !== undefined &&
      event.timeStamp - last.ms < DOUBLE_TAP_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PIXELS;
    press(event, isSecond);
  }, true);
  addEventListener("click", (event) => {
    // A click that a key or a screen reader makes has no count.
    if (event.detail > 0) drop(event);
  }, true);
}
