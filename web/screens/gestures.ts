import type { Figure } from "../../lib/base/wording.ts";
import { type Markup, tag } from "../markup.ts";
import { pairs } from "../sheet/items.ts";

const RULES =
  "Open every cell that has no mine. A number counts the mines around it.";
const OPENS = "open; on a fully flagged number, open around it";
const FLAGS = "flag; on a number, flag around it if all are mines";

const TOUCH: readonly Figure[] = [
  ["Tap", OPENS],
  ["Hold", FLAGS],
  ["Pinch, drag", "zoom; move the board"],
];

const MOUSE: readonly Figure[] = [
  ["Click", OPENS],
  ["Right, Ctrl or Cmd click", FLAGS],
  ["Middle, Shift, both buttons", "open around a number"],
  ["Shift click", "new game, after a win or a loss"],
  ["Ctrl and the wheel", "zoom"],
];

/** The page's part of the help. */
export function gesturesSlot(): Markup {
  return tag(
    "div",
    { id: "gestures" },
    tag("p", {}, RULES),
    navigator.maxTouchPoints > 0 &&
      [tag("h3", {}, "Touch"), pairs("terms", TOUCH)],
    matchMedia("(any-hover)").matches &&
      [tag("h3", {}, "Mouse"), pairs("terms", MOUSE)],
  );
}
