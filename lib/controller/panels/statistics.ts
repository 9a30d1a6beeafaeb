import {
  NO_RECORDS,
  type Records,
  resultText,
  standingFigures,
  titleOf,
} from "../../storage/statistics.ts";
import type { Host } from "../host.ts";
import type { SheetItem } from "./sheet.ts";

export function statisticsItems({ standings, recent }: Records): SheetItem[] {
  if (recent.length === 0) return [{ kind: "text", text: NO_RECORDS }];
  return [
    ...standings.flatMap((standing): SheetItem[] => [
      { kind: "heading", text: titleOf(standing) },
      { kind: "figures", figures: standingFigures(standing) },
    ]),
    { kind: "heading", text: "Recent games" },
    {
      kind: "list",
      rows: recent.map((result) => ({
        text: resultText(result),
        command: { type: "watch", id: result.id },
      })),
    },
  ];
}

export function openStatistics(host: Host): void {
  let records: Records | undefined;
  host.showPanel({
    name: "stats",
    title: "Statistics",
    get view() {
      return { panel: "stats", records } as const;
    },
    items: () =>
      records
        ? statisticsItems(records)
        : [{ kind: "text", text: "Reading your games.", isQuiet: true }],
  });
  host.data.history.find().then((results) => {
    records = host.data.history.summarise(results);
    host.redraw();
  });
}
