import type { Point } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";
import { byId } from "../dom.ts";

/** How many pixels of a wheel's turn double the size of the cells. */
const WHEEL_DOUBLING = 300;

/** The point between two fingers, and how far apart they are. */
type Span = Point & Readonly<{ length: number }>;

function spanOf({ touches: [one, other] }: TouchEvent): Span {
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
export function listenToPinch({ viewport, node: { style } }: Grid): void {
  const stage = byId("stage");
  let pinch: { from: Span; to: Span } | undefined;

  const finish = (): void => {
    if (!pinch) return;
    const { from, to } = pinch;
    pinch = undefined;
    style.transform = style.willChange = "";
    viewport.zoom(to.length / from.length, from, to);
  };

  stage.addEventListener("touchstart", (event) => {
    finish();
    if (event.touches.length !== 2) return;
    const from = spanOf(event);
    const { x, y } = byId("extent").getBoundingClientRect();
    pinch = { from, to: from };
    style.transformOrigin = `${from.x - x}px ${from.y - y}px`;
    style.willChange = "transform";
  }, { passive: true });

  stage.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { from } = pinch;
    const to = pinch.to = spanOf(event);
    const scale = viewport.limit(to.length / from.length);
    style.transform = `translate(${to.x - from.x}px, ${
      to.y - from.y
    }px) scale(${scale})`;
  }, { passive: false });

  addEventListener("touchend", finish);
  addEventListener("touchcancel", finish);

  // A pinch on a touchpad arrives as Ctrl and the wheel.
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoom(2 ** (-event.deltaY / WHEEL_DOUBLING), event);
  }, { passive: false });
}
