import {
  catalogue,
  type Draft,
  type Message,
  type Phrase,
} from "../../base/message.ts";
import { counted, type Figure } from "../../base/wording.ts";
import { type ClickCount, totalOf } from "../../engine/clicks.ts";
import { difficultyOf } from "../../engine/difficulty.ts";
import { areaOf } from "../../engine/grid.ts";
import { levelOf } from "../../engine/levels.ts";
import { type Effort, ratesOf } from "../../engine/rates.ts";
import type { Clicks, Recording } from "../../engine/recording.ts";
import { ziniOf } from "../../engine/zini.ts";
import type { Source } from "../../formats/source.ts";
import { common } from "../en.ts";

export const speedWords = catalogue("speed", {
  clicks: "Clicks",
  zini: "ZiNi",
  wasted: "Wasted",
  projectedTime: "Projected time",
  correctness: "Correctness",
  throughput: "Throughput",
  stnb: "STNB",
  rqp: "RQP",
  path: "Path",
  share: (share: number): string => `${Math.round(share * 100)}%`,
  pixels: (pixels: number): string => `${Math.round(pixels)} px`,
  wastedClicks: ({ left, right, chord }: Clicks): string =>
    [
      left && `${left} left`,
      right && `${right} right`,
      chord && counted(chord, "chord"),
    ]
      .filter(Boolean).join(" + ") || "none",
});

const meanings = catalogue("speed/meanings", {
  clicks: "all of the clicks, wasted ones included",
  zini: "about the fewest clicks with flags and chords",
  wasted: "clicks that changed nothing",
  projectedTime: "the time for the whole board at this pace",
  correctness: "the share of clicks that changed the board",
  throughput: "3BV for each click that changed the board",
  stnb: "speed, alike across levels; higher is better",
  rqp: "the time divided by 3BV/s; lower is better",
  path: "how far the pointer went, at 16 pixels a cell",
});

/** A figure, with a line that says what it means. Only a draft has the line. */
export type ExplainedFigure = Draft<Figure> & Readonly<{ help?: Message }>;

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
): ExplainedFigure[] {
  const { ms, bbbv, solvedBbbv, clicks, effectiveClicks } = run;
  const { layout, path } = recording;
  const { stnb, rqp, throughput, correctness } = ratesOf(run, levelOf(layout));
  const wasted = {
    left: Math.max(0, clicks.left - effectiveClicks.left),
    right: Math.max(0, clicks.right - effectiveClicks.right),
    chord: Math.max(0, clicks.chord - effectiveClicks.chord),
  };
  const isPartial = ms > 0 && solvedBbbv > 0 && solvedBbbv < bbbv;
  const values: [keyof typeof meanings, Phrase | false | undefined][] = [
    ["clicks", `${totalOf(clicks)}`],
    ["zini", showsZini(recording) && `${ziniOf(layout)}`],
    ["wasted", speedWords.wastedClicks(wasted)],
    ["projectedTime", isPartial && common.seconds(ms * bbbv / solvedBbbv)],
    ["correctness", correctness !== null && speedWords.share(correctness)],
    ["throughput", throughput?.toFixed(2)],
    ["stnb", stnb?.toFixed(1)],
    ["rqp", rqp?.toFixed(2)],
    ["path", path && speedWords.pixels(path.pixels)],
  ];
  return values.flatMap(([name, value]) => {
    if (!value) return [];
    const figure: Draft<Figure> = [speedWords[name], value];
    return [Object.assign(figure, { help: meanings[name] })];
  });
}
