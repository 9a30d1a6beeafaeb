import { RangeRefusal } from "../base/refusal.ts";
import { Game } from "../engine/game.ts";
import type { Layout } from "../engine/layout.ts";
import type { Position } from "../engine/position.ts";
import { boardRows } from "./board_text.ts";
import { writeEvf } from "./evf.ts";
import { type Facts, factsOf } from "./facts.ts";
import { writeMbf } from "./mbf.ts";
import { quote, shortText } from "./plain_text.ts";
import { writeMine } from "./position_text.ts";
import { writeRawvf } from "./rawvf.ts";
import { extensionOf, MAX_INPUT_BYTES, type Source } from "./source.ts";

/** The formats that `writeSource` writes, and what a source needs for each. */
export const WRITABLE: readonly Readonly<{
  extension: string;
  label: string;
  needs: "layout" | "recording" | "any";
}>[] = [
  { extension: "txt", label: "Plain text board", needs: "layout" },
  { extension: "mbf", label: "MBF board", needs: "layout" },
  { extension: "mine", label: "Position text", needs: "any" },
  { extension: "rawvf", label: "RAWVF replay", needs: "recording" },
  { extension: "evf", label: "EVF replay", needs: "recording" },
];

/**
 * Returns a source as a file of the format that `extension` names.
 *
 * @throws {RangeError} if the format is unknown or cannot hold the source.
 */
export function writeSource(source: Source, extension: string): Uint8Array {
  const refuse = (reason: string): never => {
    throw new RangeRefusal(`Cannot write ${quote(extension)}: ${reason}`);
  };
  const { recording, layout = recording?.layout } = source;
  const has = { layout, recording, any: true };
  const choices = WRITABLE.filter(({ needs }) => has[needs])
    .map(({ extension }) => `.${extension}`).join(", ");
  const format = WRITABLE.find((f) => f.extension === extensionOf(extension)) ??
    refuse(`use ${choices}`);
  if (!has[format.needs]) {
    const missing = layout ? "moves" : "layout of mines";
    refuse(`the source has no ${missing}; use ${choices}`);
  }
  const file = write({ ...source, layout }, format.extension);
  const bytes = Array.isArray(file)
    ? new TextEncoder().encode(`${file.join("\n")}\n`)
    : file;
  if (bytes.length > MAX_INPUT_BYTES) refuse("the limit is 16 MiB");
  return bytes;
}

/** Returns bytes or lines. The source has what the format needs. */
function write(source: Source, extension: string): Uint8Array | string[] {
  const { layout, recording, position, start, player = "" } = source;
  switch (extension) {
    case "txt":
      return boardRows(layout!);
    case "mbf":
      return writeMbf(layout!);
    case "mine":
      return writeMine(position ?? opening(layout!, start), layout);
    default:
      return (extension === "evf" ? writeEvf : writeRawvf)(
        recording!,
        factsOf(source) as Required<Facts>,
        shortText(player),
      );
  }
}

/** The board as the player gets it: covered, but for a given first cell. */
function opening(layout: Layout, start?: number): Position {
  const game = new Game(layout);
  if (start !== undefined) game.play({ kind: "open", cell: start });
  return game.position;
}
