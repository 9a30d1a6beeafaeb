import { isDay } from "../base/shape.ts";
import { dayOf } from "../base/wording.ts";
import { LEVELS } from "../engine/levels.ts";
import type { Mode } from "../generator/deal.ts";
import { canSetBestTime, isOwn } from "./counting.ts";
import { paceOf, type Result, type Style } from "./results.ts";

/** Which games to list. A game must fit every field that is given. */
export type Filter = Readonly<{
  /** As in a result: a level's name, `daily` or `WxHxM`. */
  level?: string;
  /** `WxH`, or `WxHxM`. */
  size?: string;
  mode?: Mode;
  won?: boolean;
  style?: Style;
  /** The first day, as YYYY-MM-DD. */
  since?: string;
  /** A part of the name in an imported game, in any case. */
  player?: string;
  imported?: boolean;
  /** Played here, or imported under a claimed name. */
  own?: boolean;
  /** It can set a best time. */
  counted?: boolean;
}>;

/** Reads a filter's day. A year or a month stands for its first day. */
export function parseDay(text: string): string | undefined {
  const isPartial = /^\d{4}(-\d\d)?$/.test(text);
  const day = isPartial ? `${text}-01-01`.slice(0, 10) : text;
  const ms = Date.parse(day);
  if (isDay(day) && !isNaN(ms) && dayOf(ms) === day) return day;
}

/** Reads a filter's size. */
export function parseSize(text: string): string | undefined {
  const size = text.split(/\s*[x×]\s*/i).join("x");
  if (/^[1-9]\d*(x[1-9]\d*){1,2}$/.test(size)) return size;
}

export const SORTS = ["date", "time", "pace"] as const;

export type Sort = typeof SORTS[number];

export function latestFirst(a: Result, b: Result): number {
  return b.finishedAt - a.finishedAt || (a.id < b.id ? 1 : -1);
}

const ORDERS: Readonly<Record<Sort, (a: Result, b: Result) => number>> = {
  date: latestFirst,
  // A quick loss is no good time, so wins go first.
  time: (a, b) => +b.won - +a.won || a.ms - b.ms,
  pace: (a, b) => +b.won - +a.won || (paceOf(b) ?? 0) - (paceOf(a) ?? 0),
};

const LEVEL_SIZES = new Map(
  Object.entries(LEVELS).map((
    [name, { width, height, mines }],
  ) => [name, `${width}x${height}x${mines}`]),
);

function hasSize({ level }: Result, size: string): boolean {
  return `${LEVEL_SIZES.get(level) ?? level}x`.startsWith(`${size}x`);
}

/** Filters and sorts results, which it takes latest first. */
export function select(
  results: readonly Result[],
  filter: Filter,
  sort: Sort = "date",
): Result[] {
  const { level, size, mode, won, style, since, imported, own, counted } =
    filter;
  const player = filter.player?.toLowerCase();
  const sinceMs = Date.parse(`${since}T00:00`);
  const found = results.filter((result) =>
    (!level || result.level === level) &&
    (!size || hasSize(result, size)) &&
    (!mode || result.mode === mode) &&
    (won === undefined || result.won === won) &&
    (!style || result.style === style) &&
    (!since ||
      (result.date ? result.date >= since : result.finishedAt >= sinceMs)) &&
    (!player || result.player?.toLowerCase().includes(player)) &&
    (imported === undefined || !!result.isImported === imported) &&
    (own === undefined || isOwn(result) === own) &&
    (counted === undefined || canSetBestTime(result) === counted)
  );
  return sort === "date" ? found : found.sort(ORDERS[sort]);
}
