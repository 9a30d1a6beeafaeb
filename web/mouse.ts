import type { CellAction } from "../lib/controller/actions.ts";
import type { View } from "../lib/controller/view.ts";
import { neighbours } from "../lib/engine/grid.ts";
import type { Send } from "./dom.ts";
import type { Grid } from "./grid.ts";

/** Values of `MouseEvent.buttons`. Any more than these is a chord. */
const RIGHT = 2;

export function takesMoves({ cellActions }: View): boolean {
  return !!cellActions?.length;
}

export function listenToMouse(grid: Grid, view: () => View, send: Send): void {
  /** What letting go of a button will do. */
  let held: CellAction | undefined;

  const showPress = ({ target }: Event): void => {
    const cell = held && held !== "flag" ? grid.cellOf(target) : undefined;
    if (cell === undefined || !takesMoves(view())) return grid.press([]);
    const isChord = held === "chord" || grid.isNumber(cell);
    grid.press([cell, ...isChord ? neighbours(view().board, cell) : []]);
  };

  grid.node.onmousedown = (event) => {
    // This stops text selection and the middle button's scrolling.
    event.preventDefault();
    const cell = grid.cellOf(event.target);
    if (cell === undefined) return;
    const isOver = view().screen === "play" && view().gameId;
    if (event.shiftKey && isOver) return send("new");
    const flags = event.buttons === RIGHT || event.ctrlKey || event.metaKey;
    held = event.buttons > RIGHT ? "chord" : flags ? "flag" : "open";
    // A flag goes down at once. On a number, the left button may yet join in.
    if (held === "flag" && !grid.isNumber(cell)) {
      held = undefined;
      send({ type: "flag", cell });
    }
    showPress(event);
  };

  addEventListener("mouseover", showPress);

  addEventListener("mouseup", (event) => {
    const [type, cell] = [held, grid.cellOf(event.target)];
    held = undefined;
    grid.press([]);
    if (cell === undefined) return;
    // On Linux the middle button would also paste, and so open a source.
    event.preventDefault();
    if (type && (type !== "flag" || grid.isNumber(cell))) send({ type, cell });
  });

  grid.node.oncontextmenu = (event) => event.preventDefault();
}
