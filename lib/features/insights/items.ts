import type { Draft } from "../../base/message.ts";
import { counted, secondsText } from "../../base/wording.ts";
import { DRILL_LABELS } from "../../coach/drill_kinds.ts";
import {
  type Advice,
  insightsOf,
  type KindInsight,
} from "../../coach/insights.ts";
import type { InsightsTally } from "../../coach/insights_tally.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { isOwn } from "../../storage/counting.ts";
import type { Result } from "../../storage/results.ts";
import { BACKUP_LINK } from "../history/entry.ts";

const NO_GAMES = "There is no game to learn from here yet. " +
  "Finish one without help, or import some replays.";
const NOT_OWN =
  "These games were imported under names that you have not claimed.";
const NO_ADVICE = "Nothing stands out yet. More games may show something.";

function kindRow({ kind, moves, medianMs, mistakes }: KindInsight): Draft<Row> {
  const facts = [
    counted(moves, "move"),
    medianMs === null ? "too few to time" : `median ${secondsText(medianMs)}`,
    counted(mistakes, "mistake"),
  ];
  return { text: DRILL_LABELS[kind], detail: facts.join(", ") };
}

/** `adviceItems` shows what to practise, with the ways to its drills and examples. */
export function insightsItems(
  tally: InsightsTally,
  results: readonly Result[],
  adviceItems: (advice: readonly Advice[]) => Draft<SheetItem>[],
): Draft<SheetItem>[] {
  if (tally.games === 0) {
    return [{ kind: "text", text: NO_GAMES }, {
      kind: "buttons",
      buttons: [BACKUP_LINK],
    }];
  }
  const { kinds, losses, advice } = insightsOf(tally);
  const games = counted(tally.games, "game");
  const met = kinds.filter(({ moves, mistakes }) => moves + mistakes > 0);
  const whose = results.some(isOwn)
    ? []
    : [{ kind: "text", text: NOT_OWN, isQuiet: true } as const];
  return [
    { kind: "text", text: `From ${games} played without help. ${losses}` },
    ...whose,
    { kind: "heading", text: "Most worth practising" },
    ...advice.length > 0
      ? adviceItems(advice)
      : [{ kind: "text", text: NO_ADVICE } as const],
    { kind: "heading", text: "Each kind of deduction" },
    { kind: "list", rows: met.map(kindRow) },
  ];
}
