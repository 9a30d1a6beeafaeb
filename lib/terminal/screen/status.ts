import type { Figure } from "../../base/wording.ts";
import type { View } from "../../controller/view.ts";
import { unprintedOdds } from "./board.ts";
import { widthOf } from "./canvas.ts";
import type { Frame } from "./frame.ts";
import type { Geometry } from "./geometry.ts";
import { drawBoardKeys } from "./key_bar.ts";
import { badge, type Style } from "./style.ts";
import { type Line, pack, wordsOf, wrap } from "./text_flow.ts";
import { timelineLines } from "./timeline.ts";

const LEAST_HEADER_WIDTH = 44;
const CUT_SHORT = "(enlarge to read on)";

export function figureLines(
  figures: readonly Figure[],
  width: number,
  { muted, strong }: Style,
): Line[] {
  const items = figures.map((
    [label, value],
  ): Line => [[`${label} `, muted], [value, strong]]);
  return pack(items, ["  ", muted], width);
}

export function drawHeader(
  frame: Frame,
  y: number,
  view: View,
  geometry: Geometry,
): void {
  const { canvas, style: { muted, strong, accent, glyphs } } = frame;
  const mines: Line = [["Mines ", muted], [
    `${view.minesLeft}`.padEnd(3),
    strong,
  ]];
  const time: Line = view.seconds === undefined
    ? []
    : [["Time ", muted], [`${view.seconds}`.padEnd(3), strong]];
  const usual = unprintedOdds(view.board, geometry);
  const title: Line = [
    [view.title, accent],
    [usual ? `  ${glyphs.covered} is ${usual}%` : "", strong],
  ];
  const needed = widthOf(title) + 2 * (widthOf(mines) + 2);
  const width = Math.min(
    canvas.size.width,
    Math.max(geometry.width, LEAST_HEADER_WIDTH, needed),
  );
  const left = (canvas.size.width - width) >> 1;
  if (needed <= width) frame.centre(y, title);
  else if (width > 30) {
    canvas.write(left + widthOf(mines) + 1, y, [[
      view.title.slice(0, width - 24),
      accent,
    ]]);
  }
  canvas.write(left, y, mines);
  canvas.write(left + width - widthOf(time), y, time);
}

function messageLines(view: View, width: number, style: Style): Line[] {
  const { headline, message = "", busy, status } = view;
  if (busy) return wrap(`${busy}...`, style.accent, width);
  const { safe, danger } = style.theme;
  const isEnd = status === "won" || status === "lost";
  const lead: Line = isEnd
    ? [[` ${headline} `, badge(status === "won" ? safe : danger)]]
    : [[headline ?? "", style.accent]];
  const words = wordsOf(message, style.plain, width);
  return pack(headline ? [lead, ...words] : words, [" ", style.plain], width);
}

/** Draws what goes under the board, leaving out the least needed to fit. */
export function drawFooter(frame: Frame, top: number, view: View): void {
  const { canvas, style, textWidth } = frame;
  const { timeline, gameId = "", warning = "" } = view;
  const tracks = timeline ? timelineLines(timeline, textWidth, style) : [];
  let free = canvas.size.height - top - 1;
  const take = (lines: Line[], canCut = false): Line[] => {
    const taken = lines.length <= free || canCut ? lines.slice(0, free) : [];
    free -= taken.length;
    if (taken.length > 0 && taken.length < lines.length) {
      taken[taken.length - 1] = [[CUT_SHORT, style.muted]];
    }
    return taken;
  };
  const message = take(messageLines(view, textWidth, style), true);
  const shownTracks = take(tracks);
  const figures = take(figureLines(view.figures ?? [], textWidth, style));
  const alert = take(wrap(warning, badge(style.theme.clue), textWidth), true);
  const canShowId = gameId && gameId.length < textWidth * free;
  const id = take(
    canShowId ? wrap(`ID ${gameId}`, style.muted, textWidth) : [],
  );
  const lines = [...shownTracks, ...message, ...figures, ...id, ...alert];
  lines.forEach((line, row) => frame.centre(top + row, line));
  // The bar keeps its row as messages come and go, where there is room.
  const barRow = Math.min(
    canvas.size.height - 1,
    top + Math.max(lines.length, timeline ? 8 : 5),
  );
  drawBoardKeys(frame, barRow, view);
}
