import type { Example } from "./insights_tally.ts";
import {
  type ByPart,
  byPart,
  EXAMPLE_CASES,
  type GuessCost,
  guessCostOf,
  type StudiedWin,
} from "./studied_win.ts";
import { TIME_PARTS, type TimePart } from "./time_split.ts";

/** The mean time and count of one part in a usual win, and in the best tenth. */
export type PartTime = Readonly<{
  part: TimePart;
  usualMs: number;
  bestMs: number;
  usualCount: number;
  bestCount: number;
  /** Its longest case of late, unless it is moving or never took any time. */
  example?: Example & Readonly<{ ms: number }>;
  /**
   * A `habit` is too dear in most games, and a `gap` sets the best ones apart.
   * `costMs` is the time to be gained in a usual game.
   */
  weakness?: Readonly<{ sign: "habit" | "gap"; costMs: number }>;
}>;

/** What some wins on one board show. Too few have no `parts`. */
export type WinFindings = Readonly<
  { wins: number; parts: readonly PartTime[]; guesses?: GuessCost }
>;

type Wins = readonly StudiedWin[];
type Measure<T = StudiedWin> = (item: T) => number;

export const LEAST_WINS = 20;
const BAND = 10;
/** A game at less than this share of the median pace was probably interrupted. */
const LEAST_PACE = 0.5;
/** In standard errors. It is high because every part gets its chance. */
const SURE = 3;
/** A smaller share of a game is not worth advice, however sure it is. */
const LEAST_SHARE = 0.015;

/** Most ranked Expert replays have fewer for each 3BV. A count suits any device. */
const MOST_PER_BBBV: Partial<ByPart> = {
  "wasted-clicks": 0.3,
  "unused-flags": 0.07,
  "going-back": 0.02,
};

const PATTERNS = ["1-2", "1-2-1", "1-2-2-1", "two-clues"] as const;

/** As a multiple of the player's pause before a 1-1, or for that, before the `PATTERNS`. */
const MOST_PAUSE: Partial<ByPart> = {
  ...Object.fromEntries(["1-1", ...PATTERNS].map((kind) => [kind, 2])),
  "many-clues": 5,
  "mine-count": 5,
  "guess": 5,
};

export function sumOf<T>(items: readonly T[], measure: Measure<T>): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

function meanOf(wins: Wins, measure: Measure): number {
  return sumOf(wins, measure) / wins.length;
}

function varianceOf(wins: Wins, measure: Measure): number {
  const mean = meanOf(wins, measure);
  return sumOf(wins, (win) => (measure(win) - mean) ** 2) / (wins.length - 1);
}

const totalOf: Measure<ByPart> = (ms) => sumOf(TIME_PARTS, (part) => ms[part]);
const lengthOf: Measure = ({ halves }) => sumOf(halves, totalOf);
const msIn = (part: TimePart): Measure => ({ halves }) =>
  halves[0][part] + halves[1][part];
const countIn = (part: TimePart): Measure => ({ counts }) => counts[part];

export function findingsOf(wins: Wins): WinFindings {
  return {
    wins: wins.length,
    parts: compareWins(wins),
    guesses: guessCostOf(wins),
  };
}

/** Compares the best tenth of some wins on one board, given latest first, with the rest. */
function compareWins(all: Wins): PartTime[] {
  if (all.length < LEAST_WINS) return [];
  const paceOf: Measure = (win) => win.bbbv / lengthOf(win);
  const median = all.map(paceOf).sort((a, b) => a - b)[all.length >> 1];
  const wins = all.filter((win) => paceOf(win) >= median * LEAST_PACE);
  const bands = bandsOf(wins);
  const { best, usual } = pickBest(bands, lengthOf);
  const byOtherHalf = [1, 0].map((half) =>
    pickBest(bands, (win) => totalOf(win.halves[half]))
  );
  const leastMs = LEAST_SHARE * meanOf(usual, lengthOf);
  return TIME_PARTS.map((part): PartTime => {
    const usualMs = meanOf(usual, msIn(part));
    const bestMs = meanOf(best, msIn(part));
    const usualCount = meanOf(usual, countIn(part));
    const bestCount = meanOf(best, countIn(part));
    // The board decides how often a pattern or a guess comes up.
    const gapMs = part in MOST_PAUSE
      ? usualMs - bestMs * usualCount / bestCount
      : usualMs - bestMs;
    const habitMs = habitCost(usual, part);
    // Moving is the yardstick: it differs most with the device, which no game records.
    const isGap = part !== "moving" &&
      Math.min(gapMs, usualMs - bestMs, gapBeyondLuck(byOtherHalf, part)) >
        leastMs;
    return {
      part,
      usualMs,
      bestMs,
      usualCount,
      bestCount,
      example: part === "moving" ? undefined : exampleOf(wins, part),
      ...isGap && { weakness: { sign: "gap", costMs: usualMs - bestMs } },
      ...habitMs > leastMs && { weakness: { sign: "habit", costMs: habitMs } },
    };
  });
}

/** Groups wins in tens by 3BV, each scaled to the mean 3BV of its ten. */
function bandsOf(wins: Wins): Wins[] {
  const count = Math.round(wins.length / BAND);
  const bands = Map.groupBy(
    wins.toSorted((a, b) => a.bbbv - b.bbbv),
    (_, at) => Math.floor(at * count / wins.length),
  );
  return [...bands.values()].map((band) => {
    const bbbv = meanOf(band, (win) => win.bbbv);
    return band.map((win) => {
      const scaled = (values: ByPart): ByPart =>
        byPart((part) => values[part] * bbbv / win.bbbv);
      const halves = [scaled(win.halves[0]), scaled(win.halves[1])] as const;
      return { ...win, bbbv, halves, counts: scaled(win.counts) };
    });
  });
}

type Picked = Readonly<{ best: Wins; usual: Wins }>;

function pickBest(bands: readonly Wins[], timeOf: Measure): Picked {
  const ranked = bands.map((band) =>
    band.toSorted((a, b) => timeOf(a) - timeOf(b))
  );
  return {
    best: ranked.map((band) => band[0]),
    usual: ranked.flatMap((band) => band.slice(1)),
  };
}

/**
 * The fastest games are faster at everything, by luck and by the day's form.
 * Picking them by one half and measuring the other takes out the luck, and
 * letting a part shrink in step with the rest takes out the form.
 */
function gapBeyondLuck(byOtherHalf: readonly Picked[], part: TimePart): number {
  let [gap, variance] = [0, 0];
  for (const [half, { best, usual }] of byOtherHalf.entries()) {
    const all = [...best, ...usual];
    const own: Measure = ({ halves }) => halves[half][part];
    const rest: Measure = (win) => totalOf(win.halves[half]) - own(win);
    const ratio = sumOf(all, own) / sumOf(all, rest);
    const excess: Measure = (win) => own(win) - ratio * rest(win);
    gap += meanOf(usual, excess) - meanOf(best, excess);
    variance += varianceOf(all, excess) * (1 / best.length + 1 / usual.length);
  }
  return gap > SURE * Math.sqrt(variance) ? gap : 0;
}

/** A fault that every game has sets none apart, so it is held to a limit. */
function habitCost(wins: Wins, part: TimePart): number {
  const isSure = (excess: Measure): boolean =>
    meanOf(wins, excess) >
      SURE * Math.sqrt(varianceOf(wins, excess) / wins.length);
  const [mostPerBbbv, mostPause] = [MOST_PER_BBBV[part], MOST_PAUSE[part]];
  if (
    mostPerBbbv && isSure((win) => win.counts[part] - mostPerBbbv * win.bbbv)
  ) {
    return meanOf(wins, msIn(part));
  }
  if (!mostPause) return 0;
  const peers: readonly TimePart[] = part === "1-1" ? PATTERNS : ["1-1"];
  const peerMs = sumOf(peers, (peer) => sumOf(wins, msIn(peer))) /
    sumOf(peers, (peer) => sumOf(wins, countIn(peer)));
  const beyond = (ms: number): Measure => (win) =>
    msIn(part)(win) - ms * win.counts[part];
  return isSure(beyond(mostPause * peerMs)) ? meanOf(wins, beyond(peerMs)) : 0;
}

function exampleOf(wins: Wins, part: TimePart): PartTime["example"] {
  return wins
    .flatMap(({ ref, longest: { [part]: spell } }) =>
      spell ? { ref, move: spell.move, ms: spell.ms } : []
    )
    .slice(0, EXAMPLE_CASES).sort((a, b) => b.ms - a.ms)[0];
}
