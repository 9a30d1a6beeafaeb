import { parseArgs } from "@std/cli/parse-args";
import { quote } from "../formats/plain_text.ts";

/** A wrong call, as opposed to a failure of the work that it asked for. */
export class UsageError extends Error {}

/** Every option: the name of its value, if it takes one, and what it does. */
export const OPTIONS = {
  "level": [
    "NAME",
    "classic (default), small, beginner, intermediate, expert",
  ],
  "size": ["WxH", "a custom board, up to 1000x1000"],
  "mines": ["N", "how many mines; with --size alone, a fifth of the cells"],
  "cut": ["EDGES", "where a position goes on: none, all, or like top,left"],
  "seed": ["TEXT", "the same seed and first cell give the same board"],
  "mode": [
    "MODE",
    "random (default), no-guess, or fair: safe forced guesses",
  ],
  "logic": ["STEP", "a no-guess board's hardest step: basic, pairs or deep"],
  "first-click": ["RULE", "opening (default), safe or any"],
  "win": ["RULE", "clear (default), or flags: also flag every mine"],
  "no-flood": ["", "a zero does not open its neighbours"],
  "daily": ["", "today's no-guess board, the same for everyone"],
  "question-marks": ["", "flagging a flag turns it into a question mark"],
  "theme": ["NAME", "auto, light, dark, colour-blind, paper or meadow"],
  "zeros": ["", "print zeros"],
  "ascii": ["", "draw with ASCII characters only"],
  "start": ["X,Y", "the first cell, from 0,0 at the top left"],
  "count": ["N", "how many boards to generate"],
  "games": ["N", "how many games the solver plays"],
  "threads": ["N", "how many cores it uses; all by default"],
  "lesson": ["", "train with the lesson on the rules first"],
  "won": ["", "only games that were won"],
  "style": ["nf|fl", "only games with no flags, or with flags"],
  "since": ["DATE", "only games from this day on, like 2025-01-31"],
  "player": ["NAME", "only imported games with this in the player's name"],
  "imported": ["", "only imported games"],
  "sort": ["ORDER", "date (default), time or pace"],
  "limit": ["N", "how many games to list"],
  "csv": ["", "print a table for a spreadsheet"],
  "delete": ["", "delete the games instead of listing them"],
  "force": ["", "overwrite OUT, or delete without asking"],
  "json": ["", "print one JSON object per line"],
  "help": ["", "print this help"],
  "version": ["", "print the version"],
} as const;

export type Option = keyof typeof OPTIONS;

/** A command line, split but not yet judged. */
export type Arguments = Readonly<{
  operands: readonly string[];
  values: Readonly<Partial<Record<Option, string>>>;
  /** Every option that was given, with or without a value. */
  flags: ReadonlySet<Option>;
  unknown: readonly string[];
}>;

/** What a subcommand is called with. */
export type Call =
  & Arguments
  & Readonly<{
    command: string;
    /** The module from which workers start. */
    entry: string;
  }>;

const NAMES = Object.keys(OPTIONS) as Option[];
const VALUED = NAMES.filter((name) => OPTIONS[name][0]);
const SHORT: Readonly<Record<string, string>> = {
  "-h": "--help",
  "-V": "--version",
};

/** Joins each value to its option, or `parseArgs` would take -5 for an option. */
function joinValues(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    if (arg === "--") return joined.concat(args.slice(at));
    const takesNext = VALUED.some((name) => arg === `--${name}`) &&
      args[at + 1]?.startsWith("--") === false;
    joined.push(
      takesNext
        ? `${arg}=${args[++at]}`
        : Object.hasOwn(SHORT, arg)
        ? SHORT[arg]
        : arg,
    );
  }
  return joined;
}

export function splitArguments(args: readonly string[]): Arguments {
  const unknown: string[] = [];
  const joined = joinValues(args);
  const parsed: Record<string, unknown> = parseArgs(joined, {
    string: ["_", ...VALUED],
    boolean: NAMES.filter((name) => !VALUED.includes(name)),
    unknown: (arg, key) => {
      if (key !== undefined) unknown.push(arg.split("=")[0]);
      return key === undefined;
    },
  });
  // `parseArgs` would read --no-seed=1 as --seed=1.
  unknown.push(...joined.filter((arg) => /^--no-.*=/.test(arg)));
  const given = NAMES.filter((name) =>
    parsed[name] !== undefined && parsed[name] !== false
  );
  return {
    operands: parsed._ as string[],
    values: Object.fromEntries(given.map((name) => [name, `${parsed[name]}`])),
    flags: new Set(given),
    unknown,
  };
}

export function refuseValue(
  name: Option,
  value: string,
  allowed: string,
): never {
  const given = value ? quote(value) : "without a value";
  throw new UsageError(`Cannot use --${name} ${given}: use ${allowed}`);
}

export function choiceOf<T extends string>(
  { values }: Arguments,
  name: Option,
  choices: readonly T[],
): T | undefined {
  const value = values[name];
  if (value === undefined) return;
  const wanted = value.toLowerCase().replace("color", "colour");
  return choices.find((choice) => choice === wanted) ??
    refuseValue(
      name,
      value,
      `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`,
    );
}

export function countOf(
  { values }: Arguments,
  name: Option,
  most: number,
): number | undefined {
  const value = values[name];
  if (value === undefined) return;
  if (/^\d+$/.test(value) && +value >= 1 && +value <= most) return +value;
  refuseValue(name, value, `a whole number from 1 to ${most}`);
}
