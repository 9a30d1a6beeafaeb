import { type Draft, facts, type Message } from "../../base/message.ts";
import { clockText } from "../../base/wording.ts";
import { show } from "../../controller/screens.ts";
import type { Row } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import type { History } from "../../storage/history.ts";
import { isRebuilt } from "../../storage/packs.ts";
import { clockInFile } from "../../storage/query.ts";
import { paceOf, type Result } from "../../storage/results.ts";
import { say } from "./en.ts";
import { HISTORY } from "./entry.ts";

export function whenText(result: Result): string {
  const clock = clockInFile(result) ?? clockText(result.finishedAt);
  return plainText(clock).slice(0, 16).replace("T", " ");
}

/** Says what keeps a game apart from those that the player simply played. */
export function originOf(result: Result): Message[] {
  const { isImported, isPractice, player } = result;
  return [
    isRebuilt(result) ? say.rebuilt : isPractice && say.practice,
    isImported && (player ? say.by(plainText(player)) : say.imported),
  ].filter((fact) => !!fact);
}

export function resultRow(result: Result, isAdvanced: boolean): Draft<Row> {
  return {
    text: say.outcome(result),
    detail: facts(
      whenText(result),
      isAdvanced && say.pace(paceOf(result)),
      ...originOf(result),
    ),
    tone: result.won ? "good" : "bad",
    command: show(HISTORY, "game", result.id),
  };
}

/** What to say where no game is found. Storage may be hiding some. */
export function noGamesIn({ isIncomplete }: History): Message {
  return isIncomplete ? say.noneRead : say.noGames;
}
