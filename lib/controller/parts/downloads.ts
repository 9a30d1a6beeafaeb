import type { Draft } from "../../base/message.ts";
import { secondsText } from "../../base/wording.ts";
import { countClicks } from "../../engine/clicks.ts";
import { levelOf } from "../../engine/levels.ts";
import { positionIn } from "../../formats/contents.ts";
import type { Source } from "../../formats/source.ts";
import { WRITABLE } from "../../formats/write.ts";
import { digestOf } from "../../storage/digest.ts";
import { namedControl } from "../panel.ts";
import type { SheetItem } from "../sheet.ts";

/** Offers `source` in each format that can hold it. */
export function downloadItems(source: Source): Draft<SheetItem>[] {
  const buttons = WRITABLE
    .filter(({ needs }) => needs === "any" || source[needs])
    .map(({ extension, label }) => ({
      label,
      command: namedControl("download", extension),
    }));
  return [{ kind: "heading", text: "Download" }, { kind: "buttons", buttons }];
}

/** Returns a name like `minesweeper-expert-won-41.02s-2025-01-31-3f9a.evf`. */
export function fileNameOf(source: Source, extension: string): string {
  const { layout, recording, date } = source;
  const position = positionIn(source);
  const run = recording && countClicks(recording);
  const parts = [
    "minesweeper",
    layout ? levelOf(layout) : "position",
    run?.game.isOver && `${run.game.status}-${secondsText(run.ms)}`,
    date?.slice(0, 10),
    digestOf(`${layout?.mined} ${position?.cells}`).slice(0, 4),
  ];
  return `${parts.filter(Boolean).join("-")}.${extension}`;
}
