import type { Tile } from "../../controller/cell_view.ts";
import {
  chosenIn,
  CUSTOM_FIELDS,
  type CustomField,
} from "../../controller/panels/menu_entries.ts";
import type { Settings } from "../../controller/settings.ts";
import { type Menu, MENU_ROWS, type MenuRow } from "../menu.ts";
import { type Span, widthOf } from "./canvas.ts";
import { sample } from "./panels.ts";
import { badge, type Style } from "./style.ts";
import type { Line } from "./text_flow.ts";

const LABEL_COLUMN = 19;
/** On a narrow screen the labels give way, so that a value has this much room. */
const VALUE_COLUMN = 14;
const PREVIEW: readonly Tile[] = [0, 1, 2, 3, 4, "flag", "covered", "covered"];

/** One row of the menu. `choices[n]` is the choice that span `n` stands for. */
export type MenuLine = Readonly<{
  line: Line;
  choices: readonly (Partial<Settings> | undefined)[];
}>;

function customSpans(
  menu: Menu,
  fields: readonly CustomField[],
  isCurrent: boolean,
  settings: Settings,
  style: Style,
): Span[] {
  return fields.flatMap((field): Span[] => {
    const text = menu.textOf(field, settings);
    return [
      [` ${field} `, style.muted],
      isCurrent && field === menu.field
        ? [`[${text}]`, style.selected]
        : [` ${text} `, style.plain],
    ];
  });
}

function rowLine(
  row: MenuRow,
  menu: Menu,
  settings: Settings,
  width: number,
  style: Style,
): MenuLine {
  const isCurrent = row === MENU_ROWS[menu.row];
  const name = row === "custom" ? "Custom board" : row.label;
  const column = row !== "custom" && "action" in row
    ? LABEL_COLUMN
    : Math.min(LABEL_COLUMN, width - VALUE_COLUMN);
  const label: Span = [
    `${isCurrent ? style.glyphs.pointer : " "} ${name}`.slice(0, column - 1)
      .padEnd(column),
    isCurrent ? style.accent : style.plain,
  ];
  if (row === "custom") {
    const lineOf = (
      fields: readonly CustomField[],
    ): Line => [
      label,
      ...customSpans(menu, fields, isCurrent, settings, style),
    ];
    const whole = lineOf(CUSTOM_FIELDS);
    return {
      line: widthOf(whole) > width ? lineOf([menu.field]) : whole,
      choices: [],
    };
  }
  if ("action" in row) return { line: [label], choices: [] };
  const chosen = chosenIn(row, settings);
  const spans = row.choices.map(({ label }, at): Span =>
    at === chosen
      ? [`[${label}]`, isCurrent ? style.selected : style.strong]
      : [` ${label} `, style.muted]
  );
  if (widthOf([label, ...spans]) > width) {
    return {
      line: [label, spans[chosen] ?? ["Custom", style.muted]],
      choices: [],
    };
  }
  return {
    line: [label, ...spans],
    choices: [undefined, ...row.choices.map(({ settings }) => settings)],
  };
}

export function menuLines(
  menu: Menu,
  settings: Settings,
  width: number,
  style: Style,
): MenuLine[] {
  return MENU_ROWS.map((row) => rowLine(row, menu, settings, width, style));
}

/** Returns the line under the menu: what the current row's choice means. */
export function menuTip(menu: Menu, settings: Settings, style: Style): Line {
  const row = MENU_ROWS[menu.row];
  if (row === "custom") {
    const problem = menu.problem(settings);
    if (problem) return [[problem, badge(style.theme.danger)]];
    return [["Type the three numbers, then press Enter", style.muted]];
  }
  const choice = "choices" in row
    ? row.choices[chosenIn(row, settings)]
    : undefined;
  if (choice && ("theme" in choice.settings || "zeros" in choice.settings)) {
    return [
      ...PREVIEW.map((tile) => sample({ tile }, style)),
      sample({}, style, true),
    ];
  }
  return [[choice?.help ?? "", style.muted]];
}
