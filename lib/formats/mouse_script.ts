import { RangeRefusal } from "../base/refusal.ts";
import { Game } from "../engine/game.ts";
import { areaOf, type Cell, pointOf } from "../engine/grid.ts";
import { flagTargetsOf } from "../engine/moves.ts";
import { FLAGGED, isOpen } from "../engine/position.ts";
import {
  type Clicks,
  countClicks,
  type Recording,
  type TimedMove,
} from "../engine/recording.ts";
import { CELL_PIXELS, type MouseEvent } from "./mouse.ts";

/** The program that our files name as their writer. */
export const PROGRAM = "Minesweeper for Deno";

/** The press and the release that make each kind of click. */
const BUTTONS = {
  left: ["lc", "lr"],
  right: ["rc", "rr"],
  chord: ["mc", "mr"],
} as const;

/**
 * Returns mouse events that play a recording under the standard rules, and add
 * up to `clicks`. With `marks`, question marks are on when they are played.
 */
export function mouseScript(
  format: string,
  recording: Recording,
  clicks: Clicks,
  marks: boolean,
): MouseEvent[] {
  const { layout } = recording;
  const moves = standardMoves(format, recording, marks);
  const events = moves.flatMap(({ kind, cell, ms }) => {
    const { x, y } = pointOf(layout, cell);
    const button = kind === "open" ? "left" : kind === "chord" ? kind : "right";
    return click(button, Math.round(ms), x + 0.5, y + 0.5);
  });
  // Clicks that are not moves go off the board, while the game is still on.
  const last = events.splice(-2);
  const made = countClicks(moves);
  for (const button of ["right", "chord"] as const) {
    for (let count = made[button]; count < clicks[button]; count++) {
      const ms = last[0]?.ms ?? 0;
      events.push(...click(button, ms, layout.width, layout.height));
    }
  }
  return [...events, ...last];
}

function click(
  button: keyof Clicks,
  ms: number,
  column: number,
  row: number,
): MouseEvent[] {
  const at = { ms, x: column * CELL_PIXELS, y: row * CELL_PIXELS };
  return BUTTONS[button].map((action) => ({ action, ...at }));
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
      const cells = playMark(game, move, clearing !== undefined);
      for (const cell of cells) standard.push({ kind: "flag", cell, ms });
    }
    if (clearing && game.status === "won") standard.push({ ...clearing, ms });
  }
  if (clearing && game.status !== "won") refuseRule("win-by-flags");
  return standard;
}

/** Plays a marking move, and returns the right clicks that do the same to flags. */
function playMark(game: Game, move: TimedMove, isCleared: boolean): Cell[] {
  const { position } = game;
  const { cells } = position;
  const { kind, cell } = move;
  const targets = kind === "flag-chord"
    ? flagTargetsOf(position, cell)
    : [cell];
  const before = targets.map((at) => cells[at] === FLAGGED);
  game.play(move);
  const changed = targets.filter((at, i) =>
    (cells[at] === FLAGGED) !== before[i]
  );
  if (changed.length > 0 || isCleared) return changed;
  // A click that is wasted on an open cell still keeps the move's time.
  const open = isOpen(cells[cell]) ? cell : cells.findIndex(isOpen);
  return open < 0 ? [] : [open];
}
