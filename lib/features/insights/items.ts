import { type Draft, facts, sentences } from "../../base/message.ts";
import { KIND_LABELS } from "../../coach/en/course.ts";
import {
  type Advice,
  draftInsights,
  type KindInsight,
} from "../../coach/insights.ts";
import type { InsightsTally } from "../../coach/insights_tally.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { isOwn } from "../../storage/counting.ts";
import type { Result } from "../../storage/results.ts";
import { BACKUP_LINK } from "../history/entry.ts";
import { say } from "./en.ts";

function kindRow({ kind, moves, medianMs, mistakes }: KindInsight): Draft<Row> {
  const detail = facts(
    say.moves(moves),
    medianMs === null ? say.tooFew : say.median(medianMs),
    say.mistakes(mistakes),
  );
  return { text: KIND_LABELS[kind], detail };
}

/** `adviceItems` shows what to practise, with the ways to its drills and examples. */
export function insightsItems(
  tally: InsightsTally,
  results: readonly Result[],
  adviceItems: (advice: readonly Draft<Advice>[]) => Draft<SheetItem>[],
): Draft<SheetItem>[] {
  if (tally.games === 0) {
    return [{ kind: "text", text: say.noGames }, {
      kind: "buttons",
      buttons: [BACKUP_LINK],
    }];
  }
  const { kinds, losses, advice } = draftInsights(tally);
  const met = kinds.filter(({ moves, mistakes }) => moves + mistakes > 0);
  const whose = results.some(isOwn)
    ? []
    : [{ kind: "text", text: say.notOwn, isQuiet: true } as const];
  return [
    { kind: "text", text: sentences(say.from(tally.games), losses) },
    ...whose,
    { kind: "heading", text: say.worthPractising },
    ...advice.length > 0
      ? adviceItems(advice)
      : [{ kind: "text", text: say.noAdvice } as const],
    { kind: "heading", text: say.eachKind },
    { kind: "list", rows: met.map(kindRow) },
  ];
}
