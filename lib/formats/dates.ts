import { utcDate } from "../base/wording.ts";

/** Arbiter's day, month, year and time. The fraction's first digit is filler. */
const ARBITER_DATE =
  /(\d+)\.(\d+)\.(\d{4})\.(\d+):(\d+):(\d+)(?::\d(\d{1,3}))?/;
const YEAR_FIRST_DATE =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)?\s*(Z|[+-]\d\d:\d\d)?/;

/** Returns a clock's reading as an ISO 8601 date with no zone, if it can be one. */
export function localDate(fields: readonly number[]): string | undefined {
  const [year, month, day, hour = 0, minute = 0, second = 0, ms = 0] = fields;
  const moment = Date.UTC(year, month - 1, day, hour, minute, second, ms);
  const date = new Date(moment);
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? utcDate(moment)?.replace(/(\.000)?Z/, "") : undefined;
}

/** Reads a date as Arbiter writes it, year first, or as Unix time. */
export function parseDate(text: string): string | undefined {
  if (/^\d{9,10}$/.test(text)) return utcDate(Number(text) * 1000);
  if (/^\d{12,13}$/.test(text)) return utcDate(Number(text));
  const numbers = (fields: string[]): number[] =>
    fields.map((field) => Number(field ?? 0));
  const arbiter = ARBITER_DATE.exec(text);
  if (arbiter) {
    const [day, month, year, ...time] = numbers(arbiter.slice(1));
    return localDate([year, month, day, ...time]);
  }
  const match = YEAR_FIRST_DATE.exec(text);
  if (!match) return undefined;
  const [fraction = "", zone = ""] = match.slice(7);
  const ms = Number(fraction.padEnd(3, "0").slice(0, 3));
  const date = localDate([...numbers(match.slice(1, 7)), ms]);
  return date && !isNaN(Date.parse(date + zone)) ? date + zone : undefined;
}
