import type { BoardView } from "../../lib/controller/cell_view.ts";
import type { Row, Tone } from "../../lib/controller/sheet.ts";
import { areaOf } from "../../lib/engine/grid.ts";
import { classesOf, contentOf } from "../board/cell.ts";
import type { Send } from "../dom.ts";
import { icon, type IconName } from "../icons.ts";
import { type Markup, tag } from "../markup.ts";
import { offerButton } from "./offers.ts";

const TONE_SIGNS: Partial<Record<Tone, IconName>> = {
  good: "tick",
  bad: "cross",
  current: "play",
  begun: "pause",
};

function picture(board: BoardView): Markup {
  const cells = Array.from({ length: areaOf(board) }, (_, at) => board.at(at));
  return tag(
    "span",
    {
      "class": "picture",
      "style": `--columns:${board.width}`,
      "aria-hidden": true,
    },
    cells.map((cell) =>
      tag("span", { class: classesOf(cell) }, contentOf(cell))
    ),
  );
}

/** A row of a list or a cell of a grid: a button, if it can be pressed. */
function entry(row: Row, send: Send): Markup {
  const { text, detail, tone, command } = row;
  const sign = tone && TONE_SIGNS[tone];
  return tag(
    command ? "button" : "div",
    {
      "class": `entry ${tone ?? ""}`,
      "aria-current": tone === "current",
      "aria-pressed": row.isChosen !== undefined && `${row.isChosen}`,
      "onclick": command && (() => send(command)),
    },
    sign && icon(sign),
    tag(
      "span",
      { class: "text" },
      text,
      " ",
      detail && tag("small", {}, detail),
    ),
    row.picture && picture(row.picture),
  );
}

export function list(rows: readonly Row[], send: Send): Markup {
  return tag(
    "ul",
    { class: "list" },
    rows.map((row) =>
      tag(
        "li",
        {},
        entry(row, send),
        row.buttons?.map((offer) => offerButton(offer, send)),
      )
    ),
  );
}

export function grid(
  columns: readonly string[],
  cells: readonly (Row | null)[],
  send: Send,
): Markup {
  return tag(
    "div",
    { class: "calendar", style: `--columns:${columns.length}` },
    columns.map((head) => tag("small", {}, head)),
    cells.map((cell) => cell ? entry(cell, send) : tag("span")),
  );
}
