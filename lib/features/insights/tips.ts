import {
  facts,
  type Message,
  type Phrase,
  sentences,
} from "../../base/message.ts";
import { type PartTime, sumOf } from "../../coach/best_tenth.ts";
import { DRILL_KINDS, type DrillKind } from "../../coach/drill_kinds.ts";
import { KIND_LABELS } from "../../coach/en/course.ts";
import {
  blindSpotsOf,
  draftInsights,
  MOST_ADVICE,
} from "../../coach/insights.ts";
import type { Example } from "../../coach/insights_tally.ts";
import type { TimePart } from "../../coach/time_split.ts";
import { common } from "../../controller/en.ts";
import { isOwn } from "../../storage/counting.ts";
import type { Result } from "../../storage/results.ts";
import { PART_LABELS, say } from "./en.ts";
import type { Study } from "./study_history.ts";

/** A piece of advice, ready for any front end. */
export type Tip = Readonly<{
  about: TimePart | "quick-guesses";
  title: Phrase;
  reason: Phrase;
  drill?: DrillKind;
  example: Example;
  /** The time that it costs in a usual win, if that is what it costs. */
  costMs?: number;
}>;

/** The parts that a game could do without altogether. */
const AVOIDABLE = ["wasted-clicks", "unused-flags", "going-back"] as const;
/** A smaller share of a game is left to the table. */
const LEAST_STATED = 0.01;

const isAvoidable = (part: TimePart): part is typeof AVOIDABLE[number] =>
  AVOIDABLE.some((it) => it === part);

/** Names the wins that are like this one. */
export function boardOf(win: Result): Message {
  const { level, mode, style, player } = win;
  return facts(
    common.level(level),
    mode !== "random" && say[mode],
    style && say[style],
    !isOwn(win) && player,
  );
}

/** Returns what is most worth practising, the dearest first, and then the price of guesses. */
export function tipsOf(study: Study): Tip[] {
  const { tally, parts, isFast } = study;
  const tips = isFast
    ? [
      ...onTimes(parts.filter(({ weakness }) => weakness)),
      ...blindSpotsOf(tally).map((it) =>
        onKind(it.kind, say.blindSpot(it.times), it.example)
      ),
    ]
    : draftInsights(tally, parts).advice.map((it) =>
      onKind(it.kind, it.reason, it.example as Example)
    );
  return tips.slice(0, MOST_ADVICE).concat(isFast ? onGuesses(study) : [])
    .map((tip, at) => ({ ...tip, title: say.ranked(at + 1, tip.title) }));
}

/** Returns the avoidable parts that are dear, though no weakness, the dearest first. */
export function costsOf({ parts, isFast }: Study): Tip[] {
  const leastMs = LEAST_STATED * sumOf(parts, (it) => it.usualMs);
  return onTimes(
    parts.filter(({ part, weakness, usualMs }) =>
      isFast && isAvoidable(part) && !weakness && usualMs >= leastMs
    ),
  );
}

/** Says what to look for, since the review speaks only of the move itself. */
export function whatIsShown({ part, example }: PartTime): Message | undefined {
  const tell = isAvoidable(part) ? say.clicksShown : say.pauseShown;
  return example &&
    (part === "going-back" ? say.tripShown : tell)(example.ms, example.move);
}

function onKind(kind: DrillKind, reason: Phrase, example: Example): Tip {
  return {
    about: kind,
    title: KIND_LABELS[kind],
    reason,
    drill: kind,
    example,
  };
}

function onGuesses({ guesses, wins, latestWin, tally }: Study): Tip | [] {
  if (!guesses || !latestWin) return [];
  const { count, shareLost, lateShareLost, range, example } = guesses;
  const reason = sentences(
    say.guessesMade(count, wins, boardOf(latestWin)),
    say.guessRange(range[0], range[1]),
    lateShareLost > 0 && lateShareLost < shareLost &&
      say.lateGuesses(lateShareLost),
    tally.losses === 0 && say.hiddenCost,
    say.guessShown(example.move),
  );
  return {
    about: "quick-guesses",
    title: say.guessCost(shareLost),
    reason,
    example,
  };
}

function onTimes(parts: readonly PartTime[]): Tip[] {
  return parts.flatMap(onTime).sort((a, b) => b.costMs! - a.costMs!);
}

function onTime(time: PartTime): Tip | [] {
  const { part, weakness, example, usualMs, bestMs } = time;
  if (!example) return [];
  const { sign, costMs = usualMs } = weakness ?? {};
  return {
    about: part,
    title: say.costing(PART_LABELS[part], costMs),
    reason: sentences(
      sign === "gap" ? say.gap(usualMs, bestMs) : tellHabit(time, costMs),
      whatIsShown(time),
    ),
    // A fast player has nothing to learn from the first lesson.
    drill: DRILL_KINDS.find((kind) => kind === part && kind !== "one-clue"),
    example,
    costMs,
  };
}

function tellHabit(
  { part, usualMs, usualCount }: PartTime,
  costMs: number,
): Message {
  if (isAvoidable(part)) return say[part](usualCount);
  const tell = part === "1-1" ? say.slowerThanOthers : say.slowerThanOneOne;
  return tell(usualMs / usualCount, (usualMs - costMs) / usualCount);
}
