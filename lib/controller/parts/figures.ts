import { counted, type Figure, secondsText } from "../../base/wording.ts";
import { BUTTONS, type ClickCount, totalOf } from "../../engine/clicks.ts";
import { difficultyOf } from "../../engine/difficulty.ts";
import { areaOf } from "../../engine/grid.ts";
import type { Clicks, Recording } from "../../engine/recording.ts";
import { ziniOf } from "../../engine/zini.ts";
import type { Source } from "../../formats/source.ts";
import { paceOf, type Result } from "../../storage/results.ts";

type Run = Pick<Result, "ms" | "bbbv" | "solvedBbbv" | "clicks">;

/** What the less obvious figures mean. */
export const GLOSSARY: readonly Figure[] = [
  ["3BV", "the fewest clicks that clear the board"],
  ["Efficiency", "3BV for each of your clicks"],
  ["ZiNi", "about the fewest clicks with flags and chords"],
  ["Wasted", "clicks that changed nothing"],
  ["Projected time", "the time for the whole board at your pace"],
  [
    "Survival chance",
    "the chance of getting past the guesses that you survived",
  ],
];

/** The standard figures of a game, whoever played it. */
export function runFigures(run: Run): Figure[] {
  const { ms, bbbv, solvedBbbv, clicks } = run;
  return [
    ["Time", secondsText(ms)],
    ["3BV", solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`],
    ["3BV/s", paceOf(run)?.toFixed(2) ?? "-"],
    ["Efficiency", clicks ? `${Math.round(solvedBbbv / clicks * 100)}%` : "-"],
  ];
}

type Run = Readonly<{
  ms: number;
  bbbv: number;
  solvedBbbv: number;
  clicks: Clicks;
  effectiveClicks: Clicks;
}>;

/** ZiNi takes some 10 ms on a board of this area. Beyond it, it would be felt. */
const MAX_ZINI_AREA = 200 * 200;

/** Measures a replay. A file's own counts include clicks that fell off the board. */
export function runOf(
  source: Pick<Source, "clicks" | "effectiveClicks">,
  count: ClickCount,
): Run {
  const { ms, game } = count;
  const { clicks = count.clicks, effectiveClicks = count.effectiveClicks } =
    source;
  const { bbbv, solvedBbbv } = difficultyOf(game.layout!, game.position);
  return { ms, bbbv, solvedBbbv, clicks, effectiveClicks };
}

/** ZiNi counts on floods, so it says nothing of a game without them. */
export function showsZini({ layout, rules }: Recording): boolean {
  return rules.flood && areaOf(layout) <= MAX_ZINI_AREA;
}

/** The figures that say how a game could have been faster. */
export function speedFigures(recording: Recording, run: Run): Figure[] {
  const { ms, bbbv, solvedBbbv, clicks, effectiveClicks } = run;
  const wasted = BUTTONS.filter((it) => clicks[it] > effectiveClicks[it])
    .map((button) => {
      const count = clicks[button] - effectiveClicks[button];
      return button === "chord" ? counted(count, button) : `${count} ${button}`;
    });
  const figures: Figure[] = [["Clicks", `${totalOf(clicks)}`]];
  if (showsZini(recording)) {
    figures.push(["ZiNi", `${ziniOf(recording.layout)}`]);
  }
  figures.push(["Wasted", wasted.join(" + ") || "none"]);
  if (ms > 0 && solvedBbbv > 0 && solvedBbbv < bbbv) {
    figures.push(["Projected time", secondsText(ms * bbbv / solvedBbbv)]);
  }
  return figures;
}
