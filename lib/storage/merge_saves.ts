import { digestOf } from "./digest.ts";
import type { Result } from "./results.ts";
import type { SavedGame } from "./saved_game.ts";
import type { SavedGames } from "./saved_games.ts";

/** Whether one game has all the moves of another. */
function goesOnFrom(later: SavedGame, earlier: SavedGame): boolean {
  return earlier.moves.every((number, at) => later.moves[at] === number);
}

/**
 * Adds a backup's unfinished games, but for those that have ended since, and
 * returns how many it stored. A game that went on in different ways here and
 * there is kept both ways.
 */
export function mergeSaves(
  games: SavedGames,
  saves: readonly SavedGame[],
  results: readonly Result[],
): number {
  const hasEnded = ({ id, savedAt }: SavedGame): boolean =>
    results.some((it) =>
      it.finishedAt >= savedAt && it.id === `${it.finishedAt}-${id}`
    );
  const merge = (theirs: SavedGame): boolean => {
    const { saved: ours = theirs, text } = games.get(theirs.id) ?? {};
    if (hasEnded(theirs)) return false;
    const isBehind = goesOnFrom(ours, theirs);
    if (!isBehind && !goesOnFrom(theirs, ours)) {
      return merge({ ...theirs, id: digestOf(`${theirs.id} ${theirs.moves}`) });
    }
    // Help and time that either copy had stay with the game.
    const isAssisted = ours.isAssisted || theirs.isAssisted;
    if (text && isBehind && isAssisted === ours.isAssisted) return false;
    const ms = Math.max(ours.ms, theirs.ms);
    games.replace(theirs.id, text, {
      ...isBehind ? ours : theirs,
      isAssisted,
      ms,
    });
    if (text) games.restored.add(theirs.id);
    return true;
  };
  const count = saves.filter(merge).length;
  // Writing a game makes it the one to resume, which the latest should be.
  const latest = count > 0 &&
    games.all().find(({ saved }) => !saved.isSetAside);
  if (latest) games.replace(latest.saved.id, latest.text, latest.saved);
  return count;
}
