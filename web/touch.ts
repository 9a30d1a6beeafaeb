import type { View } from "../lib/controller/view.ts";
import type { Cell } from "../lib/engine/grid.ts";
import { byId, type Send, type Timer } from "./dom.ts";
import type { Grid } from "./grid.ts";
import { takesMoves } from "./mouse.ts";

const LONG_PRESS_MS = 350;
/** A finger that moves further than this many pixels is panning. */
const SLOP = 12;

/** A drag is left to the browser, which pans and cancels the pointer. */
export function listenToTouch(grid: Grid, view: () => View, send: Send): void {
  const swap = byId<HTMLInputElement>("swap");
  let touch: { cell: Cell; x: number; y: number; timer: Timer } | undefined;
  let lastPointerMs = -Infinity;

  const drop = (): void => {
    clearTimeout(touch?.timer);
    touch = undefined;
    grid.press([]);
  };

  const act = (cell: Cell, isLong: boolean): void => {
    drop();
    // A tap on a number chords either way, since that is what follows flagging.
    const { screen, status } = view();
    const isSwapped = swap.checked && screen === "play" && status !== "ready" &&
      !grid.isNumber(cell);
    if (isLong && takesMoves(view())) navigator.vibrate?.(20);
    send({ type: isLong === isSwapped ? "open" : "flag", cell });
  };

  grid.node.onpointerdown = (event) => {
    if (event.pointerType === "mouse") return;
    // This stops the mouse events that a browser makes up after a tap.
    event.preventDefault();
    drop();
    const cell = grid.cellOf(event.target);
    if (cell === undefined || !event.isPrimary) return;
    const timer = setTimeout(() => act(cell, true), LONG_PRESS_MS);
    touch = { cell, x: event.x, y: event.y, timer };
    if (takesMoves(view())) grid.press([cell]);
  };

  grid.node.onpointermove = ({ x, y }) => {
    if (touch && Math.hypot(x - touch.x, y - touch.y) > SLOP) drop();
  };

  grid.node.onpointercancel = drop;

  grid.node.onpointerup = ({ x, y, timeStamp }) => {
    lastPointerMs = timeStamp;
    if (!touch) return;
    const isOnCell =
      grid.cellOf(document.elementFromPoint(x, y)) === touch.cell;
    if (isOnCell) act(touch.cell, false);
    else drop();
  };

  // A screen reader or voice control may click with no pointer at all.
  grid.node.onclick = ({ target, detail, timeStamp }) => {
    const cell = grid.cellOf(target);
    const isBare = !detail && timeStamp - lastPointerMs > LONG_PRESS_MS;
    if (isBare && cell !== undefined) act(cell, false);
  };
}
