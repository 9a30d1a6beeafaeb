import { type Draft, worded } from "../../base/message.ts";
import { DEFAULT_SETTINGS } from "../../controller/settings.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import type { Arguments } from "../options.ts";
import { print } from "../output.ts";
import type { Span } from "../screen/canvas.ts";
import { lookOf } from "../screen/look.ts";
import { styleOf } from "../screen/style.ts";
import { layOut } from "./layout.ts";

const WIDTH = 78;

/** Prints items for a subcommand. The shell's colours are unknown, so it uses only bold. */
export function printSheet(
  items: readonly Draft<SheetItem>[],
  { flags }: Arguments,
): void {
  const look = lookOf((name) => Deno.env.get(name), flags.has("ascii"));
  const isWatched = Deno.stdout.isTerminal();
  const columns = isWatched && Deno.consoleSize().columns || Infinity;
  const shown = ([text, { isBold }]: Span): string =>
    isBold && isWatched && look.depth !== "none"
      ? `\x1b[1m${plainText(text)}\x1b[22m`
      : plainText(text);
  const { lines } = layOut(worded<readonly SheetItem[]>(items), {
    width: Math.min(WIDTH, columns),
    style: styleOf(DEFAULT_SETTINGS, look),
    isPrinted: true,
  });
  print(lines.map((line) => line.map(shown).join("").trimEnd()).join("\n"));
}
