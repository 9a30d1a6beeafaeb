import type { CellAction } from "../../lib/controller/actions.ts";
import type { View } from "../../lib/controller/view.ts";
import { type Cell, neighbours } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";
import type { Send } from "../dom.ts";
import { isFlagging, isResult, takesMoves } from "../scene.ts";

/** A value of `MouseEvent.buttons`. Any above it is the middle button, or two. */
const RIGHT = 2;
/** A player who chords quickly takes this long to see that the game is over. */
const REACTION_MS = 800;

/** Returns what a click or tap does, or else a right click or hold. */
export function actionOn(
  view: View,
  cell: Cell,
  isSecondary: boolean,
): CellAction {
  // A number is chorded in flag mode too, since that is what follows flagging.
  const isSwapped = isFlagging(view) &&
    typeof view.board.at(cell).tile !== "number";
  return isSecondary === isSwapped ? "open" : "flag";
}

export function listenToMouse(grid: Grid, view: () => View, send: Send): void {
  /** What letting go of a button will do. */
  let held: CellAction | undefined;
  let lastMove = { ms: -Infinity, hadShift: false };

  /** The rounded corners of a tile are no part of its node. */
  const cellOf = (event: MouseEvent): Cell | undefined =>
    grid.cellOf(event.target) ?? grid.cellUnder(event);

  /** Says whether a Shift-click on a result was meant for the game that just ended. */
  const isLateChord = (cell: Cell, ms: number): boolean => {
    const { tile } = view().board.at(cell);
    const isClue = typeof tile === "number" && tile > 0;
    return ms - lastMove.ms < REACTION_MS && (lastMove.hadShift || isClue);
  };

  const showPress = (event: MouseEvent): void => {
    const cell = held && held !== "flag" ? cellOf(event) : undefined;
    if (cell === undefined || !takesMoves(view())) return grid.press([]);
    const isChord = view().settings.chording &&
      (held === "chord" || grid.isNumber(cell));
    grid.press([cell, ...isChord ? neighbours(view().board, cell) : []]);
  };

  grid.node.onmousedown = (event) => {
    // This stops text selection and the middle button's scrolling.
    event.preventDefault();
    const { buttons, shiftKey, ctrlKey, metaKey } = event;
    const cell = cellOf(event);
    if (cell === undefined) return;
    if (shiftKey && isResult(view())) {
      if (!isLateChord(cell, event.timeStamp)) send("new");
      return;
    }
    held = buttons > RIGHT || shiftKey && buttons !== RIGHT
      ? "chord"
      : actionOn(view(), cell, buttons === RIGHT || ctrlKey || metaKey);
    // In flag mode, a click that slips off its number must not open a cell.
    if (held === "open" && isFlagging(view()) && grid.isNumber(cell)) {
      held = "chord";
    }
    // A flag goes down at once. On a number, the left button may yet join in.
    if (held === "flag" && !grid.isNumber(cell)) {
      held = undefined;
      send({ type: "flag", cell });
    }
    showPress(event);
  };

  addEventListener("mouseover", showPress);

  addEventListener("mouseup", (event) => {
    const type = held;
    const cell = cellOf(event);
    held = undefined;
    grid.press([]);
    if (cell === undefined) return;
    // On Linux the middle button would also paste, and so open a source.
    event.preventDefault();
    if (takesMoves(view())) {
      lastMove = { ms: event.timeStamp, hadShift: event.shiftKey };
    }
    if (type && (type !== "flag" || grid.isNumber(cell))) send({ type, cell });
  });

  grid.node.oncontextmenu = (event) => event.preventDefault();
}
