import { catalogue } from "../../base/message.ts";
import { counted, listed, plural } from "../../base/wording.ts";
import type { Loss } from "../loss.ts";

type Imported = Readonly<
  & Record<
    "added" | "duplicates" | "paths" | "restarts" | "refused" | "unfinished",
    number
  >
  & { hasMerged: boolean }
>;

const games = (count: number): string => counted(count, "game");

/** Names what is lacking, as in "3 games and the replays of 2 games". */
function lossText(
  { game, replay, result, unreadable, isUncounted }: Loss,
): string {
  // What could be counted may be the least part of it.
  if (isUncounted) return "an unknown number of games";
  const partOf = (count: number, part: string): string =>
    `the ${plural(count, part)} of ${games(count)}`;
  return listed(
    [
      game && games(game),
      replay && partOf(replay, "replay"),
      result && `${partOf(result, "result")} (rebuilt as practice)`,
      unreadable &&
      `${
        counted(unreadable, "stored item")
      } that cannot be read (until removed)`,
    ].filter((part) => typeof part === "string"),
  );
}

/** What is said of reading the history, of imports and of backups. */
export const say = catalogue("storage/history", {
  leftOut: (reason: string): string => `${reason}. Its games are left out`,
  damaged: (place: string, loss?: Loss): string =>
    `${place} is damaged. ${
      loss ? `The history lacks ${lossText(loss)}` : "No game is lost"
    }. To repair it, import a backup: if you have none, save one first`,
  repaired: (aside: string): string =>
    `The history is repaired, and its damaged file is kept as ${aside}`,
  stillLacks: (loss: Loss): string => `It still lacks ${lossText(loss)}`,
  mayBeLost: "Games that are in no backup may be lost",

  noMoves: "Cannot import a board that has no moves",
  notFinished: "Cannot import a game that is unfinished",
  cancelled: "Cancelled",
  imported: (
    { added, duplicates, paths, restarts, refused, unfinished, hasMerged }:
      Imported,
  ): string =>
    listed([
      `Added ${games(added)}`,
      duplicates && `found ${duplicates} already in the history`,
      paths && `added the pointer's path to ${games(paths)}`,
      restarts && `left out ${counted(restarts, "restart")}`,
      refused && `skipped ${counted(refused, "file")}`,
      unfinished && `put ${games(unfinished)} under Unfinished games`,
      hasMerged && "merged settings and progress",
    ].filter((part) => typeof part === "string")),
  report: (sentences: string[]): string => `${sentences.join(". ")}.`,

  wouldLack: (reason: string): string =>
    `The backup would lack games. ${reason}`,
  incomplete: (loss: Loss): string =>
    `The backup is incomplete: it lacks ${lossText(loss)}`,
  tooLarge: "Cannot use the backup: the limit is 1 GiB",
  damagedLine: (line: number): string =>
    `Cannot use the backup: line ${line} is damaged`,
  newer: "Cannot use the backup: it is from a newer version of this game",
  cutShort: "Cannot use the backup: it is cut short",
  linesLost: "Cannot use the backup: lines were lost or added",
});
