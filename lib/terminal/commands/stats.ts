import { type Draft, worded } from "../../base/message.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import {
  type LevelSummary,
  summaryOf,
} from "../../features/history/statistics.ts";
import { historyOf } from "../../storage/history.ts";
import { groupsOf } from "../../storage/statistics.ts";
import { filterOf, noGamesText } from "../filter_options.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { openPlayerData } from "../player_data.ts";
import { printSheet } from "../sheet/print.ts";
import { printDailyStats } from "./daily_stats.ts";

function itemsOf(
  { title, figures, bests, charts }: LevelSummary,
): Draft<SheetItem>[] {
  return [
    { kind: "heading", text: title },
    { kind: "figures", figures },
    ...bests.map(([label, records]): Draft<SheetItem> => ({
      kind: "figures",
      figures: [[label, records.map(({ label }) => worded(label)).join("  ")]],
    })),
    ...charts.map((chart): Draft<SheetItem> => ({
      kind: "chart",
      chart,
    })),
  ];
}

export async function run(call: Call): Promise<number | void> {
  if (call.flags.has("daily")) return printDailyStats(call);
  const filter = filterOf(call);
  const history = historyOf(openPlayerData());
  const results = await history.find(filter);
  const { standings } = history.summarise(results, Date.now());
  if (call.flags.has("json")) standings.forEach(printJson);
  else if (standings.length === 0) print(noGamesText(history, call));
  else {
    const summaries = groupsOf(results)
      .map((games, at) => summaryOf(games, standings[at], true));
    const notes = new Set(
      summaries.flatMap(({ pooling }) => pooling ? worded(pooling) : []),
    );
    printSheet([
      ...summaries.flatMap(itemsOf),
      ...[...notes].map((text): Draft<SheetItem> => ({
        kind: "text",
        text,
        isQuiet: true,
      })),
    ], call);
  }
  return Number(history.isIncomplete);
}
