import { digestOf } from "./digest.ts";
import type { Result } from "./results.ts";
import type { SavedGame } from "./saved_game.ts";
import type { SavedGames } from "./saved_games.ts";

/** Whether one game has all the moves of another. */
function goesOnFrom(later: SavedGame, earlier: SavedGame): boolean {
  return earlier.moves.every((number, at) => later.moves[at] === number);
}

/**
 * Adds a backup's unfinished games, but for those that have ended since. A game
 * that went on in different ways here and there is kept both ways.
 */
export function mergeSaves(
  games: SavedGames,
  saves: readonly SavedGame[],
  results: readonly Result[],
): void {
  const hasEnded = ({ id, savedAt }: SavedGame): boolean =>
    results.some((it) =>
      it.finishedAt >= savedAt && it.id === `${it.finishedAt}-${id}`
    );
  const merge = (theirs: SavedGame): void => {
    const ours = games.get(theirs.id);
    if (hasEnded(theirs) || ours && goesOnFrom(ours.saved, theirs)) return;
    if (ours && !goesOnFrom(theirs, ours.saved)) {
      return merge({ ...theirs, id: digestOf(`${theirs.id} ${theirs.moves}`) });
    }
    games.replace(theirs.id, ours?.text, theirs);
  };
  if (saves.length === 0) return;
  saves.forEach(merge);
  // Writing a game makes it the one to resume, which the latest should be.
  const latest = games.all().find(({ saved }) => !saved.isSetAside);
  if (latest) games.replace(latest.saved.id, latest.text, latest.saved);
}
