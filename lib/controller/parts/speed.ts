import { catalogue, type Draft } from "../../base/message.ts";
import { counted, type Figure } from "../../base/wording.ts";
import { type ClickCount, totalOf } from "../../engine/clicks.ts";
import { difficultyOf } from "../../engine/difficulty.ts";
import { areaOf } from "../../engine/grid.ts";
import type { Clicks, Recording } from "../../engine/recording.ts";
import { ziniOf } from "../../engine/zini.ts";
import type { Source } from "../../formats/source.ts";
import { common } from "../en.ts";

export const speedWords = catalogue("speed", {
  clicks: "Clicks",
  zini: "ZiNi",
  wasted: "Wasted",
  projectedTime: "Projected time",
  wastedClicks: ({ left, right, chord }: Clicks): string =>
    [
      left && `${left} left`,
      right && `${right} right`,
      chord && counted(chord, "chord"),
    ]
      .filter(Boolean).join(" + ") || "none",
});

/** A game by its time, its 3BV and its clicks. */
type Effort = Readonly<{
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
): Effort {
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
export function speedFigures(
  recording: Recording,
  run: Effort,
): Draft<Figure>[] {
  const { ms, bbbv, solvedBbbv, clicks, effectiveClicks } = run;
  const wasted = {
    left: Math.max(0, clicks.left - effectiveClicks.left),
    right: Math.max(0, clicks.right - effectiveClicks.right),
    chord: Math.max(0, clicks.chord - effectiveClicks.chord),
  };
  const figures: Draft<Figure>[] = [[speedWords.clicks, `${totalOf(clicks)}`]];
  if (showsZini(recording)) {
    figures.push([speedWords.zini, `${ziniOf(recording.layout)}`]);
  }
  figures.push([speedWords.wasted, speedWords.wastedClicks(wasted)]);
  if (ms > 0 && solvedBbbv > 0 && solvedBbbv < bbbv) {
    figures.push([
      speedWords.projectedTime,
      common.seconds(ms * bbbv / solvedBbbv),
    ]);
  }
  return figures;
}
