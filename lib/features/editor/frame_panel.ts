import { clamp } from "../../base/clamp.ts";
import { type Draft, type Message, sentences } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control } from "../../controller/panel.ts";
import type { Shot } from "../../controller/parts/pictures.ts";
import type { Field } from "../../controller/sheet.ts";
import { checkSize } from "../../engine/grid.ts";
import { positionIn } from "../../formats/contents.ts";
import type { BoardFrame } from "../../screenshot/frame.ts";
import { say } from "./en.ts";
import { EDITOR_JOBS } from "./entry.ts";
import type { PictureFacts, PictureSource } from "./picture.ts";

const COUNTS = ["columns", "rows"] as const;
const SIDES = ["left", "top", "right", "bottom"] as const;

type FrameField = typeof COUNTS[number] | typeof SIDES[number];

/**
 * Asks where in a picture the board lies and how many columns it has, and reads
 * it there. `found` is the last reading, if there was one.
 */
export function openFramePanel(
  host: Host,
  { pixels, file }: Shot,
  found: PictureFacts | undefined,
  then: (source: PictureSource) => void,
): void {
  const { width, height } = pixels;
  const { maxSide } = host.platform;
  const start = found?.framed ?? found?.area ??
    { left: 0, top: 0, width, height };
  const inside = (at: number, most: number): string =>
    `${Math.round(clamp(at, 0, most))}`;
  const typed: Record<FrameField, string> = {
    columns: found ? `${Math.round(found.area.width / found.cell.width)}` : "",
    rows: found && Math.abs(found.cell.height / found.cell.width - 1) > 0.05
      ? `${Math.round(found.area.height / found.cell.height)}`
      : "",
    left: inside(start.left, width),
    top: inside(start.top, height),
    right: inside(start.left + start.width, width),
    bottom: inside(start.top + start.height, height),
  };
  // Where the picture is shown, its frame is dragged.
  const names = file ? COUNTS : [...COUNTS, ...SIDES];
  let wasSent = false;

  const frame = (): BoardFrame => {
    const [left, top, right, bottom] = SIDES.map((side) => Number(typed[side]));
    return {
      area: { left, top, width: right - left, height: bottom - top },
      columns: Number(typed.columns),
      rows: Number(typed.rows) || undefined,
    };
  };
  const problemOf = (name: FrameField): Message | undefined => {
    if (!typed[name] && (name === "rows" || !wasSent)) return;
    const [least, most] = {
      columns: [1, maxSide],
      rows: [1, maxSide],
      left: [0, width - 1],
      top: [0, height - 1],
      right: [(Number(typed.left) || 0) + 1, width],
      bottom: [(Number(typed.top) || 0) + 1, height],
    }[name];
    const value = /^\d+$/.test(typed[name]) ? Number(typed[name]) : NaN;
    if (!(value >= least && value <= most)) {
      return say.outOfRange({ least, most });
    }
  };
  const fieldOf = (name: FrameField): Draft<Field> => ({
    name,
    label: say.frameField(name),
    value: typed[name],
    isNumeric: true,
    problem: problemOf(name),
  });
  const controls = {
    ...Object.fromEntries(
      names.map((name) => [name, (text: string) => typed[name] = text.trim()]),
    ),
    /** Takes the four sides, as in "0,40,300,340". */
    sides: (text: string): void =>
      text.split(",", 4).forEach((at, side) => typed[SIDES[side]] = at),
    read(): void {
      wasSent = true;
      if (names.some(problemOf)) return;
      host.work(EDITOR_JOBS.readPicture, [pixels, frame()], (source) => {
        checkSize(positionIn(source!)!, maxSide);
        then(source!);
      });
    },
  };

  host.showPanel({
    name: "frame",
    title: say.frameBoard,
    isForm: true,
    controls,
    /** The picture with the frame as it stands. Its cells are as the reader would cut them. */
    get view() {
      const { area, columns, rows } = frame();
      const across = columns >= 1 ? columns : 1;
      const squares = Math.round(area.height / area.width * columns) || 1;
      const cell = {
        width: area.width / across,
        height: area.height / (rows ?? squares),
      };
      return { picture: { width, height, file, area, cell } };
    },
    items: () => [
      {
        kind: "text",
        text: sentences(
          !found && say.noBoardFound,
          file ? say.dragFrame : say.typeFrame(width, height),
        ),
      },
      { kind: "slot", name: "frame" },
      {
        kind: "fields",
        label: say.board,
        fields: names.map(fieldOf),
        submit: { label: say.readFrame, command: control(controls, "read") },
      },
      { kind: "text", text: say.rowsOptional, isQuiet: true },
    ],
  });
}
