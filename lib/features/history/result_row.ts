import type { Draft } from "../../base/message.ts";
import { clockText } from "../../base/wording.ts";
import { show } from "../../controller/screens.ts";
import type { Row } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import { isRebuilt } from "../../storage/packs.ts";
import { paceOf, type Result } from "../../storage/results.ts";
import { resultText } from "../../storage/statistics.ts";
import { HISTORY } from "./entry.ts";

/** An imported game keeps the day and time that its file shows. */
export function whenText({ date, finishedAt }: Result): string {
  return plainText(date ?? clockText(finishedAt)).slice(0, 16).replace(
    "T",
    " ",
  );
}

export function paceText(result: Result): string {
  return `${paceOf(result)?.toFixed(2) ?? "-"} 3BV/s`;
}

/** Says what keeps a game apart from those that the player simply played. */
export function originOf(result: Result): string | undefined {
  const { isImported, isPractice, player } = result;
  return [
    isRebuilt(result) ? "rebuilt" : isPractice && "practice",
    isImported && (player ? `by ${plainText(player)}` : "imported"),
  ].filter(Boolean).join(", ") || undefined;
}

export function resultRow(result: Result): Draft<Row> {
  const details = [whenText(result), paceText(result), originOf(result)];
  return {
    text: resultText(result),
    detail: details.filter(Boolean).join(", "),
    tone: result.won ? "good" : "bad",
    command: show(HISTORY, "game", result.id),
  };
}
