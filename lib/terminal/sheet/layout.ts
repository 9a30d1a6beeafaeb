import {
  type Progress,
  progressText,
  type SheetItem,
} from "../../controller/sheet.ts";
import { widthOf } from "../screen/canvas.ts";
import type { ScreenStyle } from "../screen/style.ts";
import {
  figureLines,
  type Line,
  pack,
  widest,
  wrap,
} from "../screen/text_flow.ts";
import { chartLines } from "./chart.ts";
import {
  buttonLines,
  choiceLines,
  type Control,
  fieldLines,
  labelled,
  type Page,
} from "./controls.ts";
import { gridLines, listLines } from "./rows.ts";
import { gestureLines, termLines } from "./terms.ts";

/** Labels go above their controls if they would leave less than this beside them. */
const LEAST_CONTROL_WIDTH = 26;
const BAR_WIDTH = 30;

/** A control, and where it lies among the lines. */
export type Stop =
  & Control
  & Readonly<{ id: string; x: number; top: number; bottom: number }>;

/** A sheet as lines. `stops` are in reading order. */
export type SheetLayout = Readonly<
  { lines: readonly Line[]; stops: readonly Stop[] }
>;

export type Setting = Readonly<{
  width: number;
  style: ScreenStyle;
  /** It is printed, so nothing in it can be pressed. */
  isPrinted?: boolean;
  hasTimeline?: boolean;
}>;

/** An item, or a heading and its buttons as one. */
type LabelledItem = SheetItem & Readonly<{ label?: string }>;

/** A heading over nothing but buttons becomes their label. */
function blocksOf(items: readonly SheetItem[]): LabelledItem[] {
  const isLabel = (at: number): boolean =>
    items[at]?.kind === "heading" && items[at + 1]?.kind === "buttons" &&
    ["heading", "choice"].includes(items[at + 2]?.kind ?? "heading");
  return items.flatMap((item, at): LabelledItem[] => {
    if (item.kind === "heading" && isLabel(at)) {
      return [{ ...items[at + 1], label: item.text }];
    }
    return isLabel(at - 1) ? [] : [item];
  });
}

function isInput({ kind }: SheetItem): boolean {
  return kind === "choice" || kind === "fields";
}

/** Items that belong together have no blank line between them. */
function isJoined(above: LabelledItem, block: LabelledItem): boolean {
  if (above.kind === "heading") return true;
  if (above.kind === "figures") return block.kind === "figures";
  if (above.kind === "progress") return block.kind === "progress";
  return isInput(above) && isInput(block);
}

function progressLines(
  item: Progress,
  { width, style }: Page,
): Line[] {
  const { glyphs, plain } = style;
  const { done, total } = item;
  const length = Math.min(BAR_WIDTH, width);
  const filled = Math.floor(length * Math.min(1, done / Math.max(1, total)));
  const bar: Line = [
    [glyphs.thumbAcross.repeat(filled), style.accent],
    [glyphs.across.repeat(length - filled), style.rule],
  ];
  return pack(
    [bar, ...wrap(progressText(item), plain, width)],
    ["  ", plain],
    width,
  );
}

function linesOf(block: LabelledItem, page: Page, setting: Setting): Line[] {
  const { width, style } = page;
  switch (block.kind) {
    case "heading":
      return wrap(block.text, style.strong, width);
    case "text":
      return block.text.split("\n").flatMap((text) =>
        wrap(text, block.isQuiet ? style.muted : style.plain, width)
      );
    case "figures":
      return figureLines(block.figures, width, style);
    case "terms":
      return termLines(block.terms, page);
    case "buttons": {
      const linesFor = (width: number): Line[] =>
        buttonLines(block.buttons, { ...page, width });
      const { label } = block;
      return label ? labelled(label, linesFor, page) : linesFor(width);
    }
    case "choice":
      return choiceLines(block, page);
    case "fields":
      return fieldLines(block, page);
    case "list":
      return listLines(block.rows, page);
    case "grid":
      return gridLines(block, page);
    case "chart":
      return chartLines(block.chart, page);
    case "progress":
      return progressLines(block, page);
    case "slot":
      return block.name === "gestures"
        ? gestureLines(setting.hasTimeline ?? false, page)
        : [];
  }
}

function stopsIn(
  lines: readonly Line[],
  controls: ReadonlyMap<string, Control>,
): Stop[] {
  const stops = new Map<string, Stop>();
  lines.forEach((line, y) =>
    line.forEach(([, , link], at) => {
      const id = link?.controlId;
      if (id === undefined) return;
      const control = controls.get(id);
      const x = control?.choice ? 0 : widthOf(line.slice(0, at));
      const stop = stops.get(id) ?? { ...control, id, x, top: y };
      stops.set(id, { ...stop, bottom: y });
    })
  );
  return [...stops.values()];
}

export function layOut(
  items: readonly SheetItem[],
  setting: Setting,
): SheetLayout {
  const { width, style, isPrinted } = setting;
  const blocks = blocksOf(items).filter((block) =>
    !isPrinted || !isInput(block) && block.kind !== "buttons"
  );
  const labels = blocks.filter(({ kind }) => kind !== "progress")
    .map(({ label = "" }): Line => [[`${label}  `, style.plain]]);
  const column = widest(labels);
  const labelWidth = width - column >= LEAST_CONTROL_WIDTH ? column : 0;
  const controls = new Map<string, Control>();
  const counts = new Map<string, number>();
  const lines: Line[] = [];
  let above: LabelledItem | undefined;
  for (const block of blocks) {
    // An id outlasts the coming and going of items of other kinds.
    const count = (counts.get(block.kind) ?? 0) + 1;
    counts.set(block.kind, count);
    const add = (name: string, control: Control): string => {
      const id = `${block.kind} ${count} ${name}`;
      controls.set(id, control);
      return id;
    };
    const page = { width, style, labelWidth, add: isPrinted ? undefined : add };
    const own = linesOf(block, page, setting);
    if (own.length === 0) continue;
    if (above && !isJoined(above, block)) lines.push([]);
    for (const line of own) lines.push(line);
    above = block;
  }
  return { lines, stops: stopsIn(lines, controls) };
}
