import type { Point } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";
import { byId } from "../dom.ts";

/** Fingers that move further than this many pixels are panning or pinching. */
export const SLOP = 12;
/** How many pixels of a wheel's turn double the size of the cells. */
const WHEEL_DOUBLING = 300;

/** The point between two fingers, and how far apart they are. */
type FingerSpan = Point & Readonly<{ length: number }>;

function spanOf({ touches: [one, other] }: TouchEvent): FingerSpan {
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    length: Math.hypot(
      one.clientX - other.clientX,
      one.clientY - other.clientY,
    ),
  };
}

/** While fingers pinch, the board is only scaled. It is laid out anew when they lift. */
export function listenToPinch(grid: Grid, onPinch: () => void): void {
  const { viewport, node: { style } } = grid;
  const stage = byId("stage");
  /** It has no `to` while the fingers may still be two taps. */
  let pinch: { from: FingerSpan; to?: FingerSpan } | undefined;

  const drop = (): void => {
    pinch = undefined;
    style.transform = style.willChange = "";
  };

  const finish = (): void => {
    if (!pinch) return;
    const { from, to } = pinch;
    drop();
    if (to) viewport.zoom(to.length / from.length, from, to);
  };

  stage.addEventListener("touchstart", (event) => {
    finish();
    if (event.touches.length !== 2) return;
    const from = spanOf(event);
    const { x, y } = byId("extent").getBoundingClientRect();
    pinch = { from };
    style.transformOrigin = `${from.x - x}px ${from.y - y}px`;
  }, { passive: true });

  stage.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { from } = pinch;
    const to = spanOf(event);
    const moved = Math.hypot(
      to.x - from.x,
      to.y - from.y,
      to.length - from.length,
    );
    if (!pinch.to && moved <= SLOP) return;
    pinch.to = to;
    onPinch();
    style.willChange = "transform";
    const scale = viewport.limit(to.length / from.length);
    style.transform = `translate(${to.x - from.x}px, ${
      to.y - from.y
    }px) scale(${scale})`;
  }, { passive: false });

  addEventListener("touchend", finish);
  addEventListener("touchcancel", finish);
  addEventListener("resize", drop);

  // A pinch on a touchpad arrives as Ctrl and the wheel.
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoom(2 ** (-event.deltaY / WHEEL_DOUBLING), event);
  }, { passive: false });
}
