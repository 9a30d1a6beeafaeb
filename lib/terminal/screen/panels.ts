import { GLOSSARY } from "../../controller/activities/figures.ts";
import type { CellView } from "../../controller/cell_view.ts";
import { BOARD_KEYS, REPLAY_KEYS } from "../../controller/keys/bindings.ts";
import type { View } from "../../controller/view.ts";
import {
  NO_RECORDS,
  PROGRESS_LABEL,
  type Records,
  resultText,
  type Standing,
  standingFigures,
  titleOf,
} from "../../storage/statistics.ts";
import { faceOf } from "./cell_face.ts";
import { barFor } from "./glyphs.ts";
import { figureLines } from "./status.ts";
import type { Style } from "./style.ts";
import { type Line, pack, wrap } from "./text_flow.ts";

const KEY_COLUMN = 20;

const MOUSE_HELP = [
  ["Left, right click", "open; flag"],
  ["Middle, both; wheel", "open around a number; scroll"],
] as const;

const TIMELINE_HELP = [
  ["Risk track", "a bar is a forced guess, ? a needless one, X a blunder"],
  ["Wait track", "time spent on a move; H is a long hesitation"],
] as const;

const LEGEND: readonly (readonly [Partial<CellView>, string])[] = [
  [{}, "covered"],
  [{ tile: "flag" }, "flag"],
  [{ tile: "mine" }, "mine"],
  [{ tile: "exploded" }, "fatal mine"],
  [{ tile: "wrong-flag" }, "wrong flag"],
  [{ tile: 1, highlight: "clue" }, "highlighted"],
  [{ highlight: "marked" }, "marked"],
  [{ highlight: "safe" }, "safe"],
  [{ highlight: "mine" }, "must be a mine"],
];

/** Returns a cell as it would look on the board. */
export function sample(
  cell: Partial<CellView>,
  style: Style,
  hasCursor = false,
): Line[0] {
  const whole = { tile: "covered", isRevealed: false, ...cell } as const;
  return faceOf(whole, { hasCursor }, 3, style);
}

/** Puts the help beside its keys, or under them where the screen is narrow. */
function keyLines(
  keys: string,
  help: string,
  width: number,
  style: Style,
): Line[] {
  const isStacked = width < 2 * KEY_COLUMN;
  const indent = isStacked ? 2 : KEY_COLUMN;
  const lines = wrap(help, style.plain, width - indent);
  return (isStacked ? [[], ...lines] : lines).map((line, at): Line => [
    [(at ? "" : keys).padEnd(indent), style.accent],
    ...line,
  ]);
}

export function helpLines(
  { timeline }: View,
  width: number,
  style: Style,
): Line[] {
  const rows = [
    ...(timeline ? REPLAY_KEYS : BOARD_KEYS).map((
      { shown, help },
    ) => [shown, help]),
    ...timeline ? TIMELINE_HELP : MOUSE_HELP,
  ];
  const legend = LEGEND.map((
    [cell, label],
  ): Line => [sample(cell, style), [` ${label}`, style.muted]]);
  return [
    ...rows.flatMap(([keys, help]) => keyLines(keys, help, width, style)),
    [],
    ...pack(legend, ["  ", style.plain], width),
    [],
    ...GLOSSARY.flatMap(([term, meaning]) =>
      keyLines(term, meaning, width, style)
    ),
  ];
}

function standingLines(
  standing: Standing,
  width: number,
  style: Style,
): Line[] {
  const { progress } = standing;
  const most = Math.max(...progress);
  const plot: Line = [
    [`${PROGRESS_LABEL} `, style.muted],
    [
      progress.map((pace) => barFor(style.glyphs, pace / most)).join(""),
      style.accent,
    ],
    [` top ${most.toFixed(2)}`, style.muted],
  ];
  return [
    [[titleOf(standing), style.accent]],
    ...figureLines(standingFigures(standing), width, style),
    ...progress.length > 0 ? [plot] : [],
  ];
}

export function recordLines(
  { standings }: Records,
  width: number,
  style: Style,
): Line[] {
  if (standings.length === 0) return [[[NO_RECORDS, style.plain]]];
  return standings.flatMap((
    standing,
  ) => [[], ...standingLines(standing, width, style)]).slice(1);
}

export function statsLines(
  { records }: View,
  width: number,
  style: Style,
): Line[] {
  if (!records) return [[["Reading...", style.muted]]];
  const recent = records.recent.map((result, at): Line => [
    [`${at + 1} `, style.accent],
    [resultText(result), style.plain],
  ]);
  const heading: Line[] = [[], [[
    "Recent games: press a number to watch",
    style.strong,
  ]]];
  return [
    ...recordLines(records, width, style),
    ...recent.length ? heading : [],
    ...recent,
  ];
}
