import { isUndecided } from "../../lib/controller/cell_view.ts";
import type { View } from "../../lib/controller/view.ts";
import type { Cell, Point } from "../../lib/engine/grid.ts";
import type { Grid } from "../board/grid.ts";
import { HoldRing } from "../board/hold_ring.ts";
import { byId, type Send, type Timer } from "../dom.ts";
import { takesMoves } from "../scene.ts";
import { actionOn } from "./mouse.ts";
import { listenToPinch, SLOP } from "./pinch.ts";

/** A fingertip rolls this many pixels as it lifts, which may be over a cell's edge. */
const ROLL = 4;
/** A finger this many pixels from the board may have been aimed at it. */
const NEAR_MISS = 8;
/** A touch this soon after the board moved is meant to stop it. */
const GLIDE_MS = 150;
/** A click this soon after a touch was made up by the browser. */
const ECHO_MS = 350;

type Finger = Point & {
  id: number;
  cell: Cell;
  /** Another board may take its place before the finger lifts. */
  title: string;
  timer: Timer;
  isHeld?: boolean;
  isLifted?: boolean;
};

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function isOnButton({ x, y }: Point): boolean {
  return !!document.elementFromPoint(x, y)?.closest("button");
}

/** Says whether a finger is on the board, or beside it and on no button. */
function isAimedAt(grid: Grid, { x, y }: Point): boolean {
  const steps = [-NEAR_MISS, NEAR_MISS];
  return !isOnButton({ x, y }) &&
    steps.some((across) =>
      steps.some((down) =>
        grid.cellUnder({ x: x + across, y: y + down }) !== undefined
      )
    );
}

/**
 * A browser gives a touch to the likeliest control within the finger's reach,
 * so only its coordinates are trusted here. No move is made until the finger
 * lifts, since till then it may become a pinch, or a drag that the browser pans.
 */
export function listenToTouch(grid: Grid, view: () => View, send: Send): void {
  const frame = byId("frame");
  const ring = new HoldRing();
  /** Those that have yet to act, in the order that they landed. */
  let fingers: Finger[] = [];
  let isForBoard = false;
  /** The first finger is on nothing, as a thumb that holds the phone is. */
  let isFirstIdle = false;
  let liftedMs = -Infinity;
  let scrolledMs = -Infinity;

  const keepOnly = (kept: Finger[]): void => {
    for (const it of fingers) if (!kept.includes(it)) clearTimeout(it.timer);
    fingers = kept;
    ring.hide();
    grid.press(takesMoves(view()) ? kept.map(({ cell }) => cell) : []);
  };

  const callOff = (): void => {
    if (fingers.length > 0) keepOnly([]);
  };

  const act = (cell: Cell, isHeld = false): void =>
    send({ type: actionOn(view(), cell, isHeld), cell });

  /** A hold is one finger alone. Two that rest are about to pinch. */
  const hold = (): void => {
    if (fingers.length > 1) return callOff();
    const [finger] = fingers;
    finger.isHeld = true;
    if (!takesMoves(view())) return;
    const flags = actionOn(view(), finger.cell, true) === "flag" &&
      isUndecided(view().board.at(finger.cell));
    ring.show(finger, flags);
  };

  addEventListener("pointerdown", (event) => {
    const { pointerId: id, pointerType, isPrimary, x, y, timeStamp } = event;
    if (isPrimary) callOff();
    isForBoard = pointerType !== "mouse" && isAimedAt(grid, event);
    if (isPrimary) isFirstIdle = !isForBoard && !isOnButton(event);
    if (!isForBoard) return callOff();
    // This stops the mouse events that a browser makes up after a tap.
    event.preventDefault();
    const cell = grid.cellUnder(event);
    const mayTap = fingers.length > 0
      ? !fingers[0].isHeld
      : isPrimary || isFirstIdle;
    if (cell === undefined || !mayTap || timeStamp - scrolledMs < GLIDE_MS) {
      return callOff();
    }
    const timer = setTimeout(hold, view().settings.holdMs);
    keepOnly([...fingers, { id, cell, title: view().title, x, y, timer }]);
  });

  addEventListener("pointermove", (event) => {
    const finger = fingers.find(({ id }) => id === event.pointerId);
    if (!finger || distance(finger, event) <= SLOP) return;
    if (!finger.isHeld || grid.cellUnder(event) !== finger.cell) callOff();
  });

  addEventListener("pointerup", (event) => {
    liftedMs = event.timeStamp;
    const finger = fingers.find(({ id }) => id === event.pointerId);
    if (!finger) return;
    finger.isLifted = finger.isHeld || distance(finger, event) <= ROLL ||
      grid.cellUnder(event) === finger.cell;
    if (!finger.isLifted) return callOff();
    while (fingers[0]?.isLifted) {
      const [{ cell, title, isHeld }, ...later] = fingers;
      keepOnly(later);
      if (title === view().title) act(cell, isHeld);
    }
  });

  // The browser would take a hold that drifts for a pan, and cancel it.
  frame.addEventListener("touchmove", (event) => {
    if (fingers[0]?.isHeld && event.cancelable) event.preventDefault();
  }, { passive: false });

  addEventListener("pointercancel", callOff);
  addEventListener("resize", callOff);
  frame.addEventListener("scroll", ({ timeStamp }) => {
    scrolledMs = timeStamp;
    callOff();
  });
  listenToPinch(grid, callOff);

  // Left alone, these press a button nearby, select text, or zoom the page on iOS.
  addEventListener("touchend", (event) => {
    const isOurs = isForBoard || frame.contains(event.target as Node);
    if (isOurs && event.cancelable) event.preventDefault();
  });
  addEventListener("contextmenu", (event) => {
    if (fingers.length > 0) event.preventDefault();
  });

  // A screen reader or voice control may click with no pointer at all.
  grid.node.onclick = ({ target, detail, timeStamp }) => {
    const cell = grid.cellOf(target);
    const isBare = detail === 0 && timeStamp - liftedMs > ECHO_MS;
    if (isBare && cell !== undefined) act(cell);
  };
}
