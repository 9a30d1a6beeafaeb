import { control } from "../../lib/controller/panels/panel.ts";
import type { SheetItem } from "../../lib/controller/panels/sheet.ts";
import type { Source } from "../../lib/formats/source.ts";
import { WRITABLE, writeSource } from "../../lib/formats/write.ts";
import { PLATFORM } from "../platform.ts";

/** Offers `source` in each format that can hold it. */
export function downloadItems(source: Source): SheetItem[] {
  const buttons = WRITABLE
    .filter(({ needs }) => needs === "any" || source[needs])
    .map(({ extension, label }) => ({
      label,
      command: control("download", extension),
    }));
  return [{ kind: "heading", text: "Download" }, { kind: "buttons", buttons }];
}

export function download(source: Source, extension: string): Promise<string> {
  const bytes = writeSource(source, extension);
  return PLATFORM.saveFile(`minesweeper.${extension}`, bytes);
}
