import { clamp } from "../base/clamp.ts";
import { RangeRefusal } from "../base/refusal.ts";
import { buttonOf } from "../engine/clicks.ts";
import { Game } from "../engine/game.ts";
import { areaOf, type Cell, type Point, pointOf } from "../engine/grid.ts";
import { flagTargetsOf } from "../engine/moves.ts";
import { CELL_PIXELS, pointerAt } from "../engine/pointer_path.ts";
import { FLAGGED, isOpen } from "../engine/position.ts";
import type { Recording, TimedMove } from "../engine/recording.ts";
import type { Conditions } from "./conditions.ts";
import type { Facts } from "./facts.ts";
import type { ReplayMouseEvent } from "./mouse.ts";

/** The program that our files name as their writer. */
export const PROGRAM = "Minesweeper for Deno";

/** A source with a replay, and what is known of it. */
export type ReplayToWrite = Readonly<{
  recording: Recording;
  facts: Required<Facts>;
  player: string;
  date?: string;
  conditions?: Conditions;
}>;

/** The presses and releases that make each kind of click. */
const ACTIONS = {
  left: ["lc", "lr"],
  right: ["rc", "rr"],
  chord: ["mc", "mr"],
  both: ["lc", "rc", "lr", "rr"],
} as const;

/**
 * Yields mouse events that play a replay under the standard rules, and add up
 * to its clicks and follow its path. With `marks`, question marks are on when they are played.
 */
export function* mouseScript(
  format: string,
  { recording, facts }: ReplayToWrite,
  marks: boolean,
): Generator<ReplayMouseEvent> {
  const { layout, path } = recording;
  const moves = standardMoves(format, recording, marks);
  const spare = { ...facts.clicks };
  const centreOf = (cell: Cell): Point => {
    const { x, y } = pointOf(layout, cell);
    return { x: x + 0.5, y: y + 0.5 };
  };
  let next = 0;
  function* glide(until: number): Generator<ReplayMouseEvent> {
    for (; path && path.times[next] <= until; next++) {
      yield eventAt("mv", path.times[next], {
        x: path.xs[next],
        y: path.ys[next],
      });
    }
  }
  function* play({ kind, cell, ms }: TimedMove): Generator<ReplayMouseEvent> {
    yield* glide(ms);
    const aim = path ? pointerAt(path, ms) : centreOf(cell);
    const at = within(pointOf(layout, cell), aim);
    yield* click(buttonOf(kind), ms, at);
    // A left click counts only on the board, where a repeat does nothing.
    while (kind === "open" && spare.left-- > 0) yield* click("left", ms, at);
  }
  for (const { kind } of moves) spare[buttonOf(kind)]--;
  const last = moves.pop();
  for (const move of moves) yield* play(move);
  yield* glide(last?.ms ?? 0);
  // Other clicks that are not moves go off the board, where they add no path.
  // A middle click there would crash ms-toollib, so it is made on a covered cell
  // or, if the path matters, with both buttons.
  const outside = { x: layout.width, y: layout.height };
  while (spare.right-- > 0) yield* click("right", last?.ms ?? 0, outside);
  const covered = centreOf(layout.mined.indexOf(1));
  while (spare.chord-- > 0) {
    yield* click(
      path ? "both" : "chord",
      last?.ms ?? 0,
      path ? outside : covered,
    );
  }
  if (last) yield* play(last);
}

/** A thinned path may pass just outside the cell that was clicked. */
function within(cell: Point, { x, y }: Point): Point {
  const side = 1 - 1 / CELL_PIXELS;
  return {
    x: clamp(x, cell.x, cell.x + side),
    y: clamp(y, cell.y, cell.y + side),
  };
}

function eventAt(
  action: ReplayMouseEvent["action"],
  ms: number,
  { x, y }: Point,
): ReplayMouseEvent {
  return {
    action,
    ms: Math.round(ms),
    x: Math.floor(x * CELL_PIXELS),
    y: Math.floor(y * CELL_PIXELS),
  };
}

function click(
  button: keyof typeof ACTIONS,
  ms: number,
  at: Point,
): ReplayMouseEvent[] {
  return ACTIONS[button].map((action) => eventAt(action, ms, at));
}

/** Restates a game in the moves and rules that other programs know. */
function standardMoves(
  format: string,
  { layout, rules, moves }: Recording,
  marks: boolean,
): TimedMove[] {
  const refuseRule = (rule: string): never => {
    throw new RangeRefusal(
      `Cannot write this game as ${format}, which has no ${rule} rule: ` +
        "write its board as .txt, .mbf or .mine",
    );
  };
  if (!rules.flood) refuseRule("no-flood");
  const game = new Game(layout, rules);
  const standard: TimedMove[] = [];
  // Under the `flags` rule, the open that clears the board must wait for the
  // last flag, or it would end the game early.
  let clearing: TimedMove | undefined;
  for (const move of moves) {
    if (game.isOver) break;
    const { kind, ms } = move;
    if (kind === "open" || kind === "chord" || marks) {
      const isFirst = game.status === "ready";
      const changed = game.play(move);
      if (game.score + layout.mines === areaOf(layout)) clearing ??= move;
      // The first open starts the clock, so it cannot wait.
      if (clearing && isFirst && !game.isOver) refuseRule("win-by-flags");
      if (!clearing || (changed && kind === "mark")) standard.push(move);
    } else {
      const cells = playMark(game, move);
      if (cells.length === 0 && !clearing) {
        // A click that is wasted on an open cell still keeps the move's time.
        const shown = game.position.cells;
        if (isOpen(shown[move.cell])) cells.push(move.cell);
        else if (move === moves.at(-1) && shown.some(isOpen)) {
          cells.push(shown.findIndex(isOpen));
        }
      }
      for (const cell of cells) standard.push({ kind: "flag", cell, ms });
    }
    if (clearing && game.status === "won") standard.push({ ...clearing, ms });
  }
  if (clearing && game.status !== "won") refuseRule("win-by-flags");
  return standard;
}

/** Plays a marking move, and returns the right clicks that do the same to flags. */
function playMark(game: Game, move: TimedMove): Cell[] {
  const { position } = game;
  const { cells } = position;
  const { kind, cell } = move;
  const targets = kind === "flag-chord"
    ? flagTargetsOf(position, cell)
    : [cell];
  const before = targets.map((at) => cells[at] === FLAGGED);
  game.play(move);
  return targets.filter((at, i) => (cells[at] === FLAGGED) !== before[i]);
}
