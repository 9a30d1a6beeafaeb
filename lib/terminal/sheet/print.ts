import type { SheetItem } from "../../controller/panels/sheet.ts";
import { DEFAULT_SETTINGS } from "../../controller/settings.ts";
import { plainText } from "../../formats/plain_text.ts";
import type { Arguments } from "../options.ts";
import { print } from "../output.ts";
import type { Span } from "../screen/canvas.ts";
import { type Look, lookOf } from "../screen/look.ts";
import { styleOf } from "../screen/style.ts";
import { type Line, textOf } from "../screen/text_flow.ts";
import { layOut } from "./layout.ts";

const WIDTH = 78;
const BARE: Look = { depth: "none", isAscii: true, isDark: true };

function linesOf(
  items: readonly SheetItem[],
  look: Look,
  width: number,
): readonly Line[] {
  const style = styleOf(DEFAULT_SETTINGS, look);
  return layOut(items, { width, style, isPrinted: true }).lines;
}

/** Returns items as plain lines, without their buttons, choices and fields. */
export function sheetText(
  items: readonly SheetItem[],
  width = WIDTH,
): string[] {
  return linesOf(items, BARE, width).map((line) => textOf(line).trimEnd());
}

/** Prints items for a subcommand. The shell's colours are unknown, so it uses only bold. */
export function printSheet(
  items: readonly SheetItem[],
  { flags }: Arguments,
): void {
  const look = lookOf((name) => Deno.env.get(name), flags.has("ascii"));
  const isWatched = Deno.stdout.isTerminal();
  const columns = isWatched && Deno.consoleSize().columns || Infinity;
  const shown = ([text, { isBold }]: Span): string =>
    isBold && isWatched && look.depth !== "none"
      ? `\x1b[1m${plainText(text)}\x1b[22m`
      : plainText(text);
  const lines = linesOf(items, look, Math.min(WIDTH, columns));
  print(lines.map((line) => line.map(shown).join("").trimEnd()).join("\n"));
}
