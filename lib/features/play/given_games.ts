import { RangeRefusal } from "../../base/refusal.ts";
import type { Rules } from "../../engine/game.ts";
import { FLAGGED, isOpen } from "../../engine/position.ts";
import type { Recording, TimedMove } from "../../engine/recording.ts";
import { encodeMoves } from "../../formats/own_replay.ts";
import type { Source } from "../../formats/source.ts";
import { checkBoard, DEFAULT_BOARD } from "../../generator/board_settings.ts";
import {
  Attempt,
  type AttemptStart,
  isFirstAttempt,
} from "../../storage/attempt.ts";
import { dayOfBoard } from "../../storage/daily_boards.ts";
import { dailyResults } from "../../storage/daily_results.ts";
import { digestOf } from "../../storage/digest.ts";
import type { Documents } from "../../storage/documents.ts";
import { encodeLayout, type SavedGame } from "../../storage/saved_game.ts";
import type { Revision, SavedGames } from "../../storage/saved_games.ts";
import type { GivenGame } from "../../controller/host.ts";

/** The moves that lead to the position or first cell that came with a board. */
function givenMoves({ position, start }: Source): TimedMove[] {
  if (!position) {
    return start === undefined ? [] : [{ kind: "open", cell: start, ms: 0 }];
  }
  const flags: TimedMove[] = [];
  const opens: TimedMove[] = [];
  position.cells.forEach((shown, cell) => {
    if (shown === FLAGGED) flags.push({ kind: "flag", cell, ms: 0 });
    if (isOpen(shown)) opens.push({ kind: "open", cell, ms: 0 });
  });
  return flags.concat(opens);
}

/** Returns the start of a game on a source's layout, whose mines never move. */
export function givenBoard(
  source: Source,
  { flood, win }: Rules,
): GivenGame & Pick<Recording, "layout" | "moves"> {
  const { layout, start } = source;
  if (!layout) {
    throw new RangeRefusal(
      "Cannot play a position: it does not say where the mines are",
    );
  }
  const moves = givenMoves(source);
  return {
    board: checkBoard({ ...DEFAULT_BOARD, ...layout, flood, win }),
    layout,
    isFixed: true,
    isKnown: true,
    moves,
    given: moves.length,
    cursor: start,
  };
}

/** Returns the start of another attempt at a board whose mines are laid. */
export function sameBoardAgain(attempt: Attempt): Omit<AttemptStart, "id"> {
  const { start, game, firstCell, moves } = attempt;
  // A no-guess board keeps its promise only from its first cell.
  const given: readonly TimedMove[] =
    !start.given && start.board.mode === "no-guess"
      ? [{ kind: "open", cell: firstCell!, ms: 0 }]
      : moves.slice(0, start.given ?? 0);
  return {
    board: start.board,
    seed: start.seed,
    daily: start.daily,
    rival: start.rival,
    layout: game.layout,
    isFixed: true,
    isKnown: true,
    isPractice: !!start.daily || attempt.isPractice,
    isAssisted: start.given ? start.isAssisted : false,
    moves: given,
    given: given.length,
    ms: given.at(-1)?.ms,
    cursor: firstCell,
  };
}

/** Returns a daily's first attempt as if its moves were undone, which is help. */
export function rewound(attempt: Attempt, now: () => number): Attempt {
  const { id, beganAt, clock: { ms }, isAssisted, isTouched } = attempt;
  return new Attempt({
    ...sameBoardAgain(attempt),
    id,
    beganAt,
    ms,
    isPractice: undefined,
    isAssisted: isAssisted || isTouched,
  }, now);
}

/** A day's board is that day's first attempt, or practice, however it is reached. */
export function asCounted(
  given: GivenGame,
  documents: Documents,
  date: number,
): GivenGame {
  const daily = !given.daily && dayOfBoard(given.layout!, documents, date);
  if (!daily) return given;
  const board = { ...given.board, mode: "no-guess" } as const;
  if (daily in dailyResults(documents)) {
    return { ...given, board, daily, isPractice: true };
  }
  // It would be practice as the board of a replay, which has shown its mines.
  const isAssisted = given.isAssisted || given.isPractice;
  return { ...given, board, daily, isAssisted, isPractice: undefined };
}

/** Describes a game by what it was given, which its own moves do not change. */
function identityOf(
  { daily, layout, moves, given, board, isPractice, rival }: Omit<
    SavedGame,
    "id" | "seed" | "ms" | "cursor" | "savedAt"
  >,
): string {
  if (daily && !isPractice) return `${daily} true`;
  const { flood, win, mode } = board;
  const givenMoves = moves.slice(0, given * 2);
  const race = rival ? [rival.name, rival.ms] : [];
  return [layout, flood, win, mode, !isPractice, givenMoves, ...race].join(" ");
}

function identityOfGiven(start: GivenGame): string {
  const { layout, moves = [], given = 0 } = start;
  return identityOf({
    ...start,
    layout: layout && encodeLayout(layout),
    moves: encodeMoves(moves),
    given,
  });
}

/** Returns the id that every window gives to a game from this start. */
export function idFor(given: GivenGame): string {
  return `given-${digestOf(identityOfGiven(given))}`;
}

/** Returns the unfinished game that began from this start, if there is one. */
export function findBegun(
  games: SavedGames,
  given: GivenGame,
): Revision | undefined {
  const identity = identityOfGiven(given);
  const isFirst = isFirstAttempt(given);
  // A link starts afresh once its game is set aside, but a day does not.
  const isIt = (it?: Revision): boolean =>
    !!it?.saved.isFixed && (isFirst || !it.saved.isSetAside) &&
    identityOf(it.saved) === identity;
  // A restarted game, or one from format 1, has an id of its own.
  return [games.get(idFor(given))].find(isIt) ??
    (isFirst ? games.all() : games.recent()).find(isIt);
}
