import type { Message } from "../../base/message.ts";
import type { GivenGame } from "../../controller/games.ts";
import type { Host } from "../../controller/host.ts";
import { levelOf, type LevelSpec, PUZZLES } from "../../engine/levels.ts";
import { encodeMoves } from "../../formats/own_replay.ts";
import { effectiveBoard } from "../../generator/board_settings.ts";
import { isFirstAttempt } from "../../storage/attempt.ts";
import { digestOf } from "../../storage/digest.ts";
import { encodeLayout, type SavedGame } from "../../storage/saved_game.ts";
import type { Revision, SavedGames } from "../../storage/saved_games.ts";
import { DAILY } from "../daily/entry.ts";
import { PLAY_JOBS } from "./entry.ts";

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
  const race = rival ? [rival.kind, rival.player, rival.ms] : [];
  return [
    layout,
    flood,
    win,
    mode,
    !isPractice,
    givenMoves,
    ...race,
  ].join(" ");
}

function identityOfGiven(start: GivenGame): string {
  const { layout, moves = [], given = 0 } = start;
  return identityOf({
    ...start,
    dealt: undefined,
    layout: layout && encodeLayout(layout),
    moves: encodeMoves(moves),
    given,
  });
}

/** Returns the id that every window gives to a game from this start. */
function idFor(given: GivenGame): string {
  return `given-${digestOf(identityOfGiven(given))}`;
}

/** Returns the unfinished game that began from this start, if there is one. */
function findBegun(
  games: SavedGames,
  given: GivenGame,
): Revision | undefined {
  const identity = identityOfGiven(given);
  const isFirst = isFirstAttempt(given);
  // A link starts afresh once its game is set aside, but a day or a rung does not.
  const isIt = (it?: Revision): boolean =>
    !!it?.saved.isFixed &&
    (isFirst || !it.saved.isSetAside) &&
    identityOf(it.saved) === identity;
  // A restarted game has an id of its own, as has an earlier release's daily or race.
  return [games.get(idFor(given))].find(isIt) ??
    (isFirst || given.rival ? games.all() : games.recent()).find(isIt);
}

/** Returns the level of puzzles that a board could be one of. */
function puzzleLike(
  { board, given, grade, ladder }: GivenGame,
): LevelSpec | undefined {
  if (given !== 1 || grade || ladder) return;
  return Object.values(PUZZLES).find(({ hardSteps }) =>
    levelOf({ ...board, hardSteps }) in PUZZLES
  );
}

/** A game ID does not say that its board is a puzzle, so one of that size is graded. */
export function startGiven(
  host: Host,
  start: GivenGame,
  notice?: Message,
): void {
  const { hardSteps = 0 } = puzzleLike(start) ?? {};
  if (hardSteps === 0) return startGraded(host, start, notice);
  const board = effectiveBoard({ ...start.board, hardSteps });
  host.work(
    PLAY_JOBS.gradeOf,
    [start.layout!, start.moves![0].cell],
    (grade = 0) =>
      startGraded(host, grade < hardSteps ? start : { ...start, grade, board }),
  );
}

function startGraded(host: Host, start: GivenGame, notice?: Message): void {
  const { data: { games }, newSeed } = host;
  host.use(DAILY, ({ asCounted }) => {
    const given = asCounted(host, start);
    const begun = findBegun(games, given);
    // Windows that open the same board share its id, and so one game.
    const shared = idFor(given);
    const id = games.hasChanged(shared, undefined) ? newSeed() : shared;
    host.games().playGiven({ ...given, id, seed: newSeed() }, begun, notice);
  });
}
