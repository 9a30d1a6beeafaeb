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
  const stored: string[] = [];
  const merge = (theirs: SavedGame): void => {
    const { saved: ours = theirs, text } = games.get(theirs.id) ?? {};
    if (hasEnded(theirs)) return;
    const isFork = !goesOnFrom(ours, theirs) && !goesOnFrom(theirs, ours);
    if (isFork) {
      const id = digestOf(`${theirs.id} ${theirs.moves}`);
      // A day has one first attempt.
      merge({ ...theirs, id, isPractice: !!theirs.daily || theirs.isPractice });
      if (!theirs.daily) return;
    }
    const further = isFork || goesOnFrom(ours, theirs) ? ours : theirs;
    // Help and time that either copy had stay with the game.
    const isAssisted = ours.isAssisted || theirs.isAssisted;
    if (text && further === ours && isAssisted === ours.isAssisted) return;
    const ms = Math.max(ours.ms, theirs.ms);
    games.replace(theirs.id, text, { ...further, isAssisted, ms });
    if (text) games.restored.add(theirs.id);
    stored.push(theirs.id);
  };
  saves.forEach(merge);
  // One that is set aside may have expired at once.
  const count = stored.filter((id) => games.get(id)).length;
  // Writing a game makes it the one to resume, which the latest should be.
  const latest = count > 0 &&
    games.all().find(({ saved }) => !saved.isSetAside);
  if (latest) games.replace(latest.saved.id, latest.text, latest.saved);
  return count;
}
