import { statisticsItems } from "../../controller/panels/statistics.ts";
import type { Call } from "../options.ts";
import { printJson } from "../output.ts";
import { printSheet } from "../sheet/print.ts";
import { openPlayerData } from "../player_data.ts";

export async function run(call: Call): Promise<void> {
  const { history } = openPlayerData();
  const records = history.summarise(await history.find());
  if (call.flags.has("json")) return records.standings.forEach(printJson);
  printSheet(statisticsItems(records), call);
}
