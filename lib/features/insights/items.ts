import { type Draft, facts, sentences } from "../../base/message.ts";
import { LEAST_WINS, sumOf } from "../../coach/best_tenth.ts";
import { KIND_LABELS } from "../../coach/en/course.ts";
import { draftInsights, type KindInsight } from "../../coach/insights.ts";
import type { Example } from "../../coach/insights_tally.ts";
import type { Command } from "../../controller/commands.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { isOwn } from "../../storage/counting.ts";
import { BACKUP_LINK } from "../history/entry.ts";
import { PART_LABELS, say } from "./en.ts";
import type { Study } from "./study_history.ts";
import { boardOf, costsOf, type Tip, tipsOf, whatIsShown } from "./tips.ts";

type Items = Draft<SheetItem>[];

/** Less would be shown as 0.00s. */
const LEAST_SHOWN_MS = 5;

function kindRow(insight: KindInsight, isFast: boolean): Draft<Row> {
  const { kind, moves, medianMs, mistakes } = insight;
  const detail = facts(
    say.moves(moves),
    medianMs === null ? say.tooFew : say.median(medianMs),
    // Nearly all of a fast player's are guesses, which have an item of their own.
    !isFast && say.mistakes(mistakes),
  );
  return { text: KIND_LABELS[kind], detail };
}

function timeItems(
  { wins, latestWin, parts, isFast }: Study,
  open?: (example: Example) => Command,
): Items {
  if (!latestWin || parts.length === 0) {
    return isFast
      ? [{ kind: "text", text: say.tooFewWins(LEAST_WINS), isQuiet: true }]
      : [];
  }
  const rows = parts.filter(({ usualMs, bestMs }) =>
    Math.max(usualMs, bestMs) >= LEAST_SHOWN_MS
  )
    .sort((a, b) => b.usualMs - a.usualMs)
    .map((time) => ({
      text: PART_LABELS[time.part],
      detail: sentences(
        say.usualAndBest(time.usualMs, time.bestMs),
        open && whatIsShown(time),
      ),
      command: time.example && open?.(time.example),
    }));
  const usualMs = sumOf(parts, (it) => it.usualMs);
  const bestMs = sumOf(parts, (it) => it.bestMs);
  const movingMs = sumOf(
    parts,
    (it) => it.part === "moving" ? it.usualMs - it.bestMs : 0,
  );
  const text = sentences(
    say.latestWins(wins, boardOf(latestWin)),
    say.totals(usualMs, bestMs),
    2 * movingMs > usualMs - bestMs &&
      say.mostlyMoving(Math.min(movingMs, usualMs - bestMs)),
    !parts.some(({ weakness }) => weakness) && say.noWeakness,
  );
  return [
    { kind: "heading", text: say.whereTimeGoes },
    { kind: "text", text },
    { kind: "list", rows },
  ];
}

/** `tipItems` shows advice with the ways to its drills and examples. */
export function insightsItems(
  study: Study,
  { isFiltered, unclaimed }: { isFiltered: boolean; unclaimed: number },
  tipItems: (tips: readonly Tip[]) => Items,
  open?: (example: Example) => Command,
): Items {
  const { tally, results, isFast } = study;
  if (tally.games === 0) {
    if (isFiltered) return [{ kind: "text", text: say.noMatch }];
    return [{ kind: "text", text: say.noGames }, {
      kind: "buttons",
      buttons: [BACKUP_LINK],
    }];
  }
  const { kinds, losses } = draftInsights(tally);
  const met = kinds.filter(({ moves, mistakes }) => moves + mistakes > 0);
  const whose = results.some(isOwn)
    ? unclaimed > 0 && say.unclaimed(unclaimed)
    : say.notOwn;
  const eachKind: Items = [
    { kind: "heading", text: say.eachKind },
    { kind: "list", rows: met.map((it) => kindRow(it, isFast)) },
  ];
  const [tips, costs] = [tipsOf(study), costsOf(study)];
  return [
    { kind: "text", text: sentences(say.from(tally.games), losses) },
    ...whose ? [{ kind: "text", text: whose, isQuiet: true } as const] : [],
    { kind: "heading", text: say.worthPractising },
    ...tips.length > 0
      ? tipItems(tips)
      : [{ kind: "text", text: say.noAdvice } as const],
    ...costs.length > 0
      ? [{ kind: "heading", text: say.avoidable } as const, ...tipItems(costs)]
      : [],
    ...timeItems(study, open),
    // For a fast player the split of time says all that this does.
    ...isFast && study.parts.length > 0 ? [] : eachKind,
  ];
}
