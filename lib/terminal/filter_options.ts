import { isDay } from "../base/shape.ts";
import { dayOf } from "../base/wording.ts";
import { levelOf, PRESET_NAMES, PRESETS } from "../engine/levels.ts";
import { MODES } from "../generator/deal.ts";
import type { Filter } from "../storage/query.ts";
import { STYLES } from "../storage/results.ts";
import {
  type Arguments,
  choiceOf,
  type Option,
  refuseValue,
} from "./options.ts";

export const FILTER_OPTIONS: readonly Option[] = [
  "level",
  "size",
  "mode",
  "won",
  "style",
  "since",
  "player",
  "imported",
];

function levelIn(args: Arguments): string | undefined {
  const level = choiceOf(args, "level", [...PRESET_NAMES, "daily"]);
  return level && level !== "daily" ? levelOf(PRESETS[level]) : level;
}

function sizeIn({ values: { size } }: Arguments): string | undefined {
  if (size === undefined) return;
  const numbers = size.split(/\s*[x×]\s*/i);
  return /^\d+(x\d+){1,2}$/.test(numbers.join("x"))
    ? numbers.map(Number).join("x")
    : refuseValue("size", size, "WIDTHxHEIGHT, like 30x16");
}

/** A year or a month stands for its first day. */
function sinceIn({ values: { since } }: Arguments): string | undefined {
  if (since === undefined) return;
  const day = /^\d{4}(-\d\d)?$/.test(since)
    ? `${since}-01-01`.slice(0, 10)
    : since;
  const ms = Date.parse(day);
  return isDay(day) && !isNaN(ms) && dayOf(ms) === day
    ? day
    : refuseValue("since", since, "a date, like 2025-01-31");
}

export function filterOf(args: Arguments): Filter {
  const { flags, values: { player } } = args;
  return {
    level: levelIn(args),
    size: sizeIn(args),
    mode: choiceOf(args, "mode", MODES),
    won: flags.has("won") || undefined,
    style: choiceOf(args, "style", STYLES),
    since: sinceIn(args),
    player: player === "" ? refuseValue("player", player, "a name") : player,
    imported: flags.has("imported") || undefined,
  };
}
