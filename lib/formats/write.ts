import { RangeRefusal } from "../base/refusal.ts";
import { Game } from "../engine/game.ts";
import { checkLayout, type Layout } from "../engine/layout.ts";
import type { Position } from "../engine/position.ts";
import { boardRows } from "./board_text.ts";
import { positionIn } from "./contents.ts";
import { writeEvf } from "./evf.ts";
import { type Facts, factsOf } from "./facts.ts";
import { writeMbf } from "./mbf.ts";
import { quote, shortText } from "./plain_text.ts";
import { writeMine, writePosition } from "./position_text.ts";
import { writeRawvf } from "./rawvf.ts";
import { extensionOf, MAX_INPUT_BYTES, type Source } from "./source.ts";

/** A line of text, or some bytes. */
type Piece = string | ArrayLike<number>;

/** What a press and a release take: enough to refuse a long game unplayed. */
const LEAST_MOVE_BYTES: Record<string, number> = { rawvf: 38, evf: 12 };

/** The formats that `writeSource` writes, and what a source needs for each. */
export const WRITABLE = [
  { extension: "txt", needs: "layout" },
  { extension: "mbf", needs: "layout" },
  { extension: "mine", needs: "any" },
  { extension: "rawvf", needs: "recording" },
  { extension: "evf", needs: "recording" },
] as const;

/**
 * Returns a source as the bytes of a file. `format` is `txt`, `mbf` or `mine`
 * for its board, or `rawvf` or `evf` for its replay. A file name that ends in
 * one of these will do.
 *
 * @example
 * ```ts
 * import { readSource, writeSource } from "@minesweeper/deno";
 * import { assertEquals } from "@std/assert";
 *
 * const bytes = writeSource(readSource("*..\n..."), "mbf");
 *
 * assertEquals([...bytes], [3, 2, 0, 1, 0, 0]);
 * ```
 *
 * @throws {RangeError} if the format is unknown or cannot hold the source, or
 * if the file would pass 16 MiB.
 */
export function writeSource(source: Source, format: string): Uint8Array {
  const refuse = (reason: string): never => {
    throw new RangeRefusal(`Cannot write ${quote(format)}: ${reason}`);
  };
  const { recording, layout = recording?.layout } = source;
  if (layout) checkLayout(layout);
  const has = { layout, recording, any: true };
  const choices = WRITABLE.filter(({ needs }) => has[needs])
    .map(({ extension }) => `.${extension}`).join(", ");
  const { extension, needs } =
    WRITABLE.find(({ extension }) => extension === extensionOf(format)) ??
      refuse(`use ${choices}`);
  if (!has[needs]) {
    const missing = layout ? "moves" : "layout of mines";
    refuse(`the source has no ${missing}; use ${choices}`);
  }
  const leastBytes = (recording?.moves.length ?? 0) *
    (LEAST_MOVE_BYTES[extension] ?? 0);
  const bytes = leastBytes <= MAX_INPUT_BYTES &&
    joinWithinLimit(write({ ...source, layout }, extension));
  if (bytes) return bytes;
  if (!recording?.path) return refuse("the limit is 16 MiB");
  // The game matters more than its path.
  const pathless = { ...recording, path: undefined };
  return writeSource({ ...source, recording: pathless }, format);
}

/** Stops at the limit, so that a file that is too large is never built. */
function joinWithinLimit(pieces: Iterable<Piece>): Uint8Array | undefined {
  const encoder = new TextEncoder();
  // The system supplies the pages of this only as they are written.
  const bytes = new Uint8Array(MAX_INPUT_BYTES);
  let length = 0;
  for (const piece of pieces) {
    const next = typeof piece === "string"
      ? encoder.encode(`${piece}\n`)
      : piece;
    if (length + next.length > bytes.length) return undefined;
    bytes.set(next, length);
    length += next.length;
  }
  return bytes.slice(0, length);
}

/** The source has what the format needs. */
function write(source: Source, extension: string): Iterable<Piece> {
  const { recording, position, start, player = "" } = source;
  // A board is written as it was dealt, and a replay as it was lost.
  const layout = source.dealt ?? source.layout;
  switch (extension) {
    case "txt":
      return boardRows(layout!);
    case "mbf":
      return [writeMbf(layout!)];
    case "mine":
      return layout
        ? writeMine(position ?? opening(layout, start), layout)
        : writePosition(positionIn(source)!);
    default:
      return (extension === "evf" ? writeEvf : writeRawvf)({
        ...source,
        recording: recording!,
        facts: factsOf(source) as Required<Facts>,
        player: shortText(player),
      });
  }
}

/** The board as the player gets it: covered, but for a given first cell. */
function opening(layout: Layout, start?: number): Position {
  const game = new Game(layout);
  if (start !== undefined) game.play({ kind: "open", cell: start });
  return game.position;
}
