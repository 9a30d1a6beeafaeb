import { RangeRefusal } from "../base/refusal.ts";
import {
  type BoardSpec,
  cellAt,
  checkSpec,
  isOnBoard,
  pointOf,
} from "../engine/grid.ts";
import { type Layout, layoutOf, mineCellsOf } from "../engine/layout.ts";
import { bigEndian, ByteReader, hexBytes } from "./bytes.ts";
import { quote } from "./plain_text.ts";
import { refuse, refuseLine } from "./refusal.ts";
import { GAP, SEPARATORS } from "./text_grid.ts";

const WHAT = "the MBF board";
const MAX_BYTE_SIDE = 255;
/** A line of hex digits, or one that starts with a header's worth of them. */
const HEX_LINE =
  `^${GAP}(([\\da-f]{2}${GAP}){4}|[\\da-f]{2}[\\da-f${SEPARATORS}]*$)`;
/** More than the largest board takes, however its bytes are set apart. */
const MAX_HEX_LENGTH = 2 ** 20;

export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2] << 8 | bytes[3]);
}

export function readMbf(bytes: Uint8Array): { layout: Layout } {
  const reader = new ByteReader(WHAT, bytes);
  const layout = readBoardBlock(reader);
  reader.end();
  return { layout };
}

export function writeMbf(layout: Layout): Uint8Array {
  checkByteSides(layout, "MBF");
  const points = mineCellsOf(layout).flatMap((cell) => {
    const { x, y } = pointOf(layout, cell);
    return [x, y];
  });
  const { width, height, mines } = layout;
  return Uint8Array.from([width, height, ...bigEndian(mines, 2), ...points]);
}

export function looksLikeHex(text: string): boolean {
  // A bare number is too short for a header, and is meant as something else.
  if (/^\s*\d{1,7}\s*$/.test(text)) return false;
  return text.length <= MAX_HEX_LENGTH && RegExp(HEX_LINE, "im").test(text);
}

/** Reads MBF's bytes from hex digits, below any title. */
export function readHex(text: string): { layout: Layout } {
  const from = text.search(RegExp(HEX_LINE, "im"));
  const body = text.slice(from);
  const stray = RegExp(`[^\\da-f\n${SEPARATORS}]`, "iu").exec(body);
  if (stray) {
    const reason = `has ${quote(stray[0])}, which is not a hex digit`;
    refuseLine(WHAT, text, from + stray.index, reason);
  }
  const digits = body.replace(/\W/g, "");
  if (digits.length % 2) refuse(WHAT, "it has an odd number of hex digits");
  return readMbf(hexBytes(digits));
}

/** Reads a size, a count and the mines, which RMV and MVF store as MBF does. */
export function readBoardBlock(reader: ByteReader, base = 0): Layout {
  const spec = {
    width: reader.uint(),
    height: reader.uint(),
    mines: reader.uint(2),
  };
  return readMines(reader, spec, base);
}

/** Reads each mine's two coordinates, which count from `base`. */
export function readMines(
  reader: ByteReader,
  spec: BoardSpec,
  base: number,
  rowFirst = false,
): Layout {
  const cells = Array.from({ length: checkSpec(spec).mines }, () => {
    const pair = [reader.uint() - base, reader.uint() - base];
    const [x, y] = rowFirst ? pair.reverse() : pair;
    if (!isOnBoard(spec, x, y)) reader.refuse("a mine is off the board");
    return cellAt(spec, x, y);
  });
  const layout = layoutOf(spec, cells);
  if (layout.mines < spec.mines) reader.refuse("a mine is listed twice");
  return layout;
}

/** Refuses a board for a format that gives each side one byte. */
export function checkByteSides(
  { width, height }: Layout,
  format: string,
): void {
  if (Math.max(width, height) <= MAX_BYTE_SIDE) return;
  throw new RangeRefusal(
    `Cannot write a ${width}x${height} board as ${format}: ` +
      `its limit is ${MAX_BYTE_SIDE}x${MAX_BYTE_SIDE}`,
  );
}
