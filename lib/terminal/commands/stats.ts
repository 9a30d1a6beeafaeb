import { summaryOf } from "../../controller/panels/history/statistics.ts";
import type { SheetItem } from "../../controller/panels/sheet.ts";
import type { Result } from "../../storage/results.ts";
import { groupsOf, NO_RECORDS, standingOf } from "../../storage/statistics.ts";
import { filterOf } from "../filter_options.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { openPlayerData } from "../player_data.ts";
import { printSheet } from "../sheet/print.ts";
import { printDailyStats } from "./daily_stats.ts";

function itemsOf(results: readonly Result[]): SheetItem[] {
  const { title, figures, bests, charts } = summaryOf(results);
  return [
    { kind: "heading", text: title },
    { kind: "figures", figures },
    ...bests.map(([label, records]): SheetItem => ({
      kind: "figures",
      figures: [[label, records.map(({ label }) => label).join("  ")]],
    })),
    ...charts.map((chart): SheetItem => ({ kind: "chart", chart })),
  ];
}

export async function run(call: Call): Promise<void> {
  if (call.flags.has("daily")) return printDailyStats(call);
  const filter = filterOf(call);
  const groups = groupsOf(await openPlayerData().history.find(filter));
  if (call.flags.has("json")) groups.map(standingOf).forEach(printJson);
  else if (groups.length === 0) print(NO_RECORDS);
  else printSheet(groups.flatMap(itemsOf), call);
}
