import type { Trail, View } from "../../lib/controller/view.ts";
import type { Point, Size } from "../../lib/engine/grid.ts";
import { byId } from "../dom.ts";
import { type Markup, tag } from "../markup.ts";

/** Tells `trace` where the mouse is over a board of that size, as it moves and clicks. */
export function followMouse(
  sizeOf: () => Size | undefined,
  trace: (point: Point) => void,
): void {
  const follow = ({ x, y }: MouseEvent): void => {
    const size = sizeOf();
    if (!size || document.documentElement.dataset.device !== "mouse") return;
    const box = byId("extent").getBoundingClientRect();
    trace({
      x: (x - box.x) / box.width * size.width,
      y: (y - box.y) / box.height * size.height,
    });
  };
  // The click that starts the clock has been made by the time that this hears of it.
  for (const type of ["mousemove", "mouseup"] as const) {
    addEventListener(type, follow);
  }
}

/** An arrow with its tip at the origin, in cells. */
const ARROW = "M0 0v.6l.15-.14l.1.24l.1-.04l-.1-.24h.2z";

function trailOf({ points, clicks }: Trail): Markup {
  return [
    tag("polyline", {
      points: points.map(({ x, y }) => `${x},${y}`).join(" "),
    }),
    clicks.map(({ x, y, button }) =>
      tag("circle", { class: button, cx: x, cy: y, r: 0.14 })
    ),
  ];
}

/** A replay's pointer over the board, and its trail if that is asked for. */
export function hand({ timeline, board, isTurned }: View): Markup {
  const { pointer, trail, isPlaying } = timeline ?? {};
  if (!pointer) return;
  const [x, y] = isTurned ? [pointer.y, pointer.x] : [pointer.x, pointer.y];
  return tag(
    "svg",
    { "viewBox": `0 0 ${board.width} ${board.height}`, "aria-hidden": true },
    tag(
      "g",
      { transform: isTurned && "matrix(0 1 1 0 0 0)" },
      trail && trailOf(trail),
    ),
    tag("path", {
      class: isPlaying && "gliding",
      d: ARROW,
      style: `translate:${x}px ${y}px`,
    }),
  );
}
