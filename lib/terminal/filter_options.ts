import { worded } from "../base/message.ts";
import { PRESET_NAMES } from "../engine/presets.ts";
import { say } from "../features/history/en.ts";
import { noGamesIn } from "../features/history/result_row.ts";
import { MODES } from "../generator/modes.ts";
import type { History } from "../storage/history.ts";
import {
  type Filter,
  parseDay,
  parseLastDay,
  parseLevel,
  parseRange,
  parseSize,
} from "../storage/query.ts";
import { STYLES } from "../storage/results.ts";
import { FILTER_OPTIONS } from "./option_table.ts";
import {
  type Arguments,
  choiceOf,
  type OptionName,
  refuseValue,
} from "./options.ts";

const LEVEL_CHOICES = `${
  PRESET_NAMES.join(", ")
}, daily, or a board like 8x8x10`;

function parsed<T>(
  { values }: Arguments,
  name: OptionName,
  parse: (text: string) => T | undefined,
  allowed: string,
): T | undefined {
  const text = values[name];
  if (text === undefined) return;
  return parse(text) || refuseValue(name, text, allowed);
}

export function hasFilter({ flags }: Arguments): boolean {
  return FILTER_OPTIONS.some((name) => flags.has(name));
}

export function noGamesText(history: History, args: Arguments): string {
  return worded(hasFilter(args) ? say.noMatch : noGamesIn(history));
}

export function filterOf(args: Arguments): Filter {
  return {
    level: parsed(args, "level", parseLevel, LEVEL_CHOICES),
    size: parsed(args, "size", parseSize, "WIDTHxHEIGHT, like 30x16"),
    mode: choiceOf(args, "mode", MODES),
    won: args.flags.has("won") || undefined,
    style: choiceOf(args, "style", STYLES),
    since: parsed(args, "since", parseDay, "a date, like 2025-01-31"),
    until: parsed(args, "until", parseLastDay, "a date, like 2025-01-31"),
    bbbv: parsed(args, "3bv", parseRange, "N or MIN-MAX, like 120-150"),
    player: parsed(args, "player", (name) => name, "a name"),
    imported: args.flags.has("imported") || undefined,
    own: args.flags.has("own") || undefined,
    counted: args.flags.has("counted") || undefined,
  };
}
