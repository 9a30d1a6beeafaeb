import type { TimedMove } from "../../engine/recording.ts";
import { Attempt, type AttemptStart } from "../../storage/attempt.ts";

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
    layout: attempt.dealt ?? game.layout,
    grade: start.grade,
    isFixed: true,
    isKnown: true,
    isRepeat: true,
    ladder: start.ladder,
    isPractice: !!start.daily || attempt.isPractice,
    isAssisted: start.given ? start.isAssisted : false,
    moves: given,
    given: given.length,
    ms: given.at(-1)?.ms,
    cursor: firstCell,
  };
}

/** Returns a first attempt as if its moves were undone, which is help. */
export function rewound(attempt: Attempt, now: () => number): Attempt {
  const { id, beganAt, clock: { ms }, isAssisted, isTouched } = attempt;
  return new Attempt({
    ...sameBoardAgain(attempt),
    id,
    beganAt,
    ms,
    isPractice: attempt.isPractice,
    isAssisted: isAssisted || isTouched,
  }, now);
}
