import type { View } from "../../lib/controller/view.ts";
import type { Cell } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";
import { byId, type Send, type Timer } from "../dom.ts";
import { takesMoves } from "../scene.ts";
import { actionOn } from "./mouse.ts";

/** A finger that moves further than this many pixels is panning. */
const SLOP = 12;
/** A touch this soon after the board moved is meant to stop it. */
const GLIDE_MS = 150;
/** A click this soon after a touch was made up by the browser. */
const ECHO_MS = 350;

/** A drag is left to the browser, which pans and cancels the pointer. */
export function listenToTouch(grid: Grid, view: () => View, send: Send): void {
  const frame = byId("frame");
  let touch: { cell: Cell; x: number; y: number; timer: Timer } | undefined;
  let liftedMs = -Infinity;
  let scrolledMs = -Infinity;

  const drop = (): void => {
    clearTimeout(touch?.timer);
    touch = undefined;
    grid.press([]);
  };

  const act = (cell: Cell, isHeld: boolean): void => {
    drop();
    if (isHeld && takesMoves(view())) navigator.vibrate?.(20);
    send({ type: actionOn(view(), cell, isHeld), cell });
  };

  frame.addEventListener("scroll", ({ timeStamp }) => {
    scrolledMs = timeStamp;
    if (touch) drop();
  });

  // A second finger starts a pinch, wherever it lands.
  addEventListener("pointerdown", ({ isPrimary }) => isPrimary || drop());

  grid.node.onpointerdown = (event) => {
    if (event.pointerType === "mouse") return;
    // This stops the mouse events that a browser makes up after a tap.
    event.preventDefault();
    drop();
    const cell = grid.cellOf(event.target);
    if (cell === undefined || event.timeStamp - scrolledMs < GLIDE_MS) return;
    const timer = setTimeout(() => act(cell, true), view().settings.holdMs);
    touch = { cell, x: event.x, y: event.y, timer };
    if (takesMoves(view())) grid.press([cell]);
  };

  grid.node.onpointermove = ({ x, y }) => {
    if (touch && Math.hypot(x - touch.x, y - touch.y) > SLOP) drop();
  };

  grid.node.onpointercancel = drop;

  grid.node.onpointerup = ({ x, y, timeStamp }) => {
    liftedMs = timeStamp;
    if (!touch) return;
    const isOnCell =
      grid.cellOf(document.elementFromPoint(x, y)) === touch.cell;
    if (isOnCell) act(touch.cell, false);
    else drop();
  };

  // Whatever `touch-action` says, iOS may take two quick taps for a zoom.
  frame.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
  });

  // A screen reader or voice control may click with no pointer at all.
  grid.node.onclick = ({ target, detail, timeStamp }) => {
    const cell = grid.cellOf(target);
    const isBare = detail === 0 && timeStamp - liftedMs > ECHO_MS;
    if (isBare && cell !== undefined) act(cell, false);
  };
}
