import { play } from "./commands/play.ts";
import type { Call, Option } from "./options.ts";
import { BOARD_OPTIONS } from "./settings_options.ts";

type Runner = { run: (call: Call) => Promise<number | void> | void };

export type Subcommand = Readonly<{
  usage: string;
  summary: string;
  options: readonly Option[];
  operands: readonly [least: number, most: number];
  /** Loaded on demand, so that the game starts without the rest. */
  load: () => Runner | Promise<Runner>;
}>;

const LOOK_OPTIONS: readonly Option[] = ["theme", "zeros", "ascii"];

export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  play: {
    usage: "[play] [SOURCE]",
    summary: "play; with no board options, resume the unfinished game",
    options: [...BOARD_OPTIONS, "daily", "question-marks", ...LOOK_OPTIONS],
    operands: [0, 1],
    load: () => ({ run: (call) => play(call, Object.keys(SUBCOMMANDS)) }),
  },
  train: {
    usage: "train",
    summary: "learn the rules, and drill the patterns that you miss",
    options: ["lesson", ...LOOK_OPTIONS],
    operands: [0, 0],
    load: () => import("./commands/train.ts"),
  },
  review: {
    usage: "review [SOURCE]",
    summary: "judge each move of a game, by default your last",
    options: ["json", ...LOOK_OPTIONS],
    operands: [0, 1],
    load: () => import("./commands/review.ts"),
  },
  replay: {
    usage: "replay [SOURCE]",
    summary: "watch a recorded game, by default your last",
    options: LOOK_OPTIONS,
    operands: [0, 1],
    load: () => import("./commands/replay.ts"),
  },
  stats: {
    usage: "stats",
    summary: "print your records",
    options: ["json", "ascii"],
    operands: [0, 0],
    load: () => import("./commands/stats.ts"),
  },
  generate: {
    usage: "generate",
    summary: "print boards, made for a first cell at the centre",
    options: [...BOARD_OPTIONS, "daily", "start", "count", "json"],
    operands: [0, 0],
    load: () => import("./commands/generate.ts"),
  },
  solve: {
    usage: "solve SOURCE",
    summary: "print a position's odds, safe cells, best move and hint",
    options: ["mines", "cut", "json"],
    operands: [1, 1],
    load: () => import("./commands/solve.ts"),
  },
  edit: {
    usage: "edit [SOURCE]",
    summary: "correct a position, or type one in, with live odds and hints",
    options: ["level", "size", "mines", "cut", ...LOOK_OPTIONS],
    operands: [0, 1],
    load: () => import("./commands/edit.ts"),
  },
  info: {
    usage: "info SOURCE...",
    summary: "print the facts of boards and replays",
    options: ["json"],
    operands: [1, Infinity],
    load: () => import("./commands/info.ts"),
  },
  convert: {
    usage: "convert SOURCE OUT",
    summary: "write OUT as .txt, .mbf, .mine, .rawvf or .evf",
    options: ["force"],
    operands: [2, 2],
    load: () => import("./commands/convert.ts"),
  },
  autoplay: {
    usage: "autoplay --games N",
    summary: "let the solver play, and print its win rate",
    options: [...BOARD_OPTIONS, "games", "threads", "start", "json"],
    operands: [0, 0],
    load: () => import("./commands/autoplay.ts"),
  },
};
