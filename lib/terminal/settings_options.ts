import { dayOf, listed, messageOf } from "../base/wording.ts";
import { type Settings, THEME_CHOICES } from "../controller/settings.ts";
import { type Rules, WIN_RULES } from "../engine/game.ts";
import {
  areaOf,
  type Cell,
  cellAt,
  checkSize,
  checkSpec,
  isOnBoard,
  type Size,
} from "../engine/grid.ts";
import { levelLabel, type LevelSpec } from "../engine/levels.ts";
import { levelNamed, PRESETS } from "../engine/presets.ts";
import {
  type BoardSettings,
  DEFAULT_BOARD,
} from "../generator/board_settings.ts";
import { LOGICS, MODES } from "../generator/modes.ts";
import { FIRST_CLICKS } from "../generator/random_board.ts";
import {
  type Arguments,
  choiceOf,
  countOf,
  type OptionName,
  refuseValue,
  UsageError,
} from "./options.ts";

const USUAL_DENSITY = 0.2;
const MOST_HARD_STEPS = 1e6;

/** The options that a ready-made board leaves no room for. */
const LAYOUT_OPTIONS = [
  "level",
  "size",
  "mines",
  "mode",
  "logic",
  "hard-steps",
] as const;

export const BOARD_OPTIONS: readonly OptionName[] = [
  ...LAYOUT_OPTIONS,
  "seed",
  "first-click",
  "win",
  "no-flood",
  "strict",
];

/** A value that fails a check was given in a wrong call. */
function asUsage<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function sizeOf(text: string): Size {
  const [, width, height] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text) ??
    refuseValue("size", text, "WIDTHxHEIGHT, like 30x16");
  return asUsage(() => checkSize({ width: +width, height: +height }));
}

/** Names the levels as the picker does. */
function refuseLevel(text: string): never {
  const names = Object.values(PRESETS).map((it) =>
    levelLabel(it).toLowerCase()
  );
  refuseValue("level", text, listed([...names, "WxHxM"], "or"));
}

/** Returns the board that `--level` names, in any of its spellings. */
function levelIn(text: string): LevelSpec {
  const spec = levelNamed(text) ?? refuseLevel(text);
  return asUsage(() => ({ ...spec, ...checkSpec(spec) }));
}

function specOf(args: Arguments): LevelSpec {
  const level = args.values.level === undefined
    ? undefined
    : levelIn(args.values.level);
  const { size } = args.values;
  if (level && size !== undefined) {
    throw new UsageError("Cannot use both --level and --size: choose one");
  }
  const preset = level ?? PRESETS.classic;
  const { width, height } = size === undefined ? preset : sizeOf(size);
  const area = areaOf({ width, height });
  const usual = size === undefined
    ? preset.mines
    : Math.ceil(area * USUAL_DENSITY);
  return {
    width,
    height,
    mines: countOf(args, "mines", area - 1) ?? usual,
    hardSteps: countOf(args, "hard-steps", MOST_HARD_STEPS) ??
      preset.hardSteps ?? 0,
  };
}

function rulesOf(args: Arguments): Rules {
  const win = choiceOf(args, "win", WIN_RULES) ?? DEFAULT_BOARD.win;
  return { flood: !args.flags.has("no-flood"), win };
}

/** Options that are not given take their defaults, so a command line repeats. */
export function boardSettings(args: Arguments): BoardSettings {
  const logic = choiceOf(args, "logic", LOGICS);
  const spec = specOf(args);
  const mode = choiceOf(args, "mode", MODES) ??
    (logic || spec.hardSteps ? "no-guess" : DEFAULT_BOARD.mode);
  const clash = mode !== "no-guess"
    ? `--mode ${mode}`
    : logic && logic !== "deep" && `--logic ${logic}`;
  if (spec.hardSteps && clash) {
    throw new UsageError(
      `Cannot use ${clash} on a board with hard steps: leave it out`,
    );
  }
  if (logic && mode !== "no-guess") {
    throw new UsageError(
      `Cannot use --logic with --mode ${mode}: it is for no-guess boards`,
    );
  }
  return {
    ...spec,
    strict: args.flags.has("strict"),
    ...rulesOf(args),
    mode,
    logic: logic ?? "any",
    firstClick: choiceOf(args, "first-click", FIRST_CLICKS) ??
      DEFAULT_BOARD.firstClick,
  };
}

/** Returns only the settings that were given, so the rest are remembered. */
export function lookSettings(args: Arguments): Partial<Settings> {
  const named = choiceOf(args, "theme", [...THEME_CHOICES, "retro"]);
  const theme = named === "retro" ? "classic" : named;
  return {
    ...theme && { theme },
    ...args.flags.has("zeros") && { zeros: true },
    ...args.flags.has("question-marks") && { questionMarks: true },
  };
}

export function seedOf({ values: { seed } }: Arguments): string | undefined {
  return seed === "" ? refuseValue("seed", seed, "any text") : seed;
}

export function startOf(
  { values: { start } }: Arguments,
  size: Size,
): Cell | undefined {
  if (start === undefined) return;
  const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(start) ?? [];
  if (isOnBoard(size, +x, +y)) return cellAt(size, +x, +y);
  refuseValue(
    "start",
    start,
    `X,Y from 0,0 to ${size.width - 1},${size.height - 1}`,
  );
}

/** Refuses the options that would contradict a board whose mines are laid. */
export function checkReadyMade(
  { flags }: Arguments,
  board: string,
  others: readonly OptionName[] = [],
): void {
  const clash = [...LAYOUT_OPTIONS, ...others].find((name) => flags.has(name));
  if (!clash) return;
  throw new UsageError(
    `Cannot use --${clash} with ${board}: its mines are already laid`,
  );
}

/** Returns the day whose board `--daily` asks for, if it was given. */
export async function dailyOf(
  { flags, values }: Arguments,
): Promise<string | undefined> {
  if (!flags.has("daily")) {
    if (!flags.has("date")) return;
    throw new UsageError("Cannot use --date without --daily");
  }
  const { checkDailyDate } = await import("../features/daily/day.ts");
  return asUsage(() =>
    checkDailyDate(values.date ?? dayOf(Date.now()), Date.now())
  );
}
