import type { Draft } from "../../base/message.ts";
import { KIND_LABELS } from "../../coach/en/course.ts";
import { type Advice, insightsOf } from "../../coach/insights.ts";
import { NO_GAMES, tallyGames } from "../../coach/insights_tally.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import { say } from "../../features/insights/en.ts";
import { insightsItems } from "../../features/insights/items.ts";
import {
  isTelling,
  tallyHistory,
} from "../../features/insights/tally_history.ts";
import { ownOrAll } from "../../storage/claims.ts";
import { historyOf } from "../../storage/history.ts";
import { progress } from "../en/progress.ts";
import { filterOf } from "../filter_options.ts";
import { type Call, countOf } from "../options.ts";
import { printJson, showProgress } from "../output.ts";
import { openPlayerData } from "../player_data.ts";
import { printSheet } from "../sheet/print.ts";

function adviceItems(advice: readonly Draft<Advice>[]): Draft<SheetItem>[] {
  return advice.map(({ kind, reason, example }) => ({
    kind: "terms",
    terms: [
      [KIND_LABELS[kind], reason],
      [say.drill, `minesweeper train --kind ${kind}`],
      [say.example, `minesweeper review ${example.ref} --move ${example.move}`],
    ],
  }));
}

export async function run(call: Call): Promise<number> {
  const filter = filterOf(call);
  const limit = countOf(call, "limit", Number.MAX_SAFE_INTEGER);
  const data = openPlayerData();
  const found = (await historyOf(data).find(filter)).filter(isTelling);
  // Scripts get every game that the filters keep.
  const results = call.flags.has("json") ? found : ownOrAll(found);
  const tally = await tallyHistory(
    data,
    results.slice(0, limit),
    (before, games, { done, total }) => {
      showProgress(progress.gamesReviewed(done, total));
      return tallyGames(before, games);
    },
  ) ?? NO_GAMES;
  if (call.flags.has("json")) insightsOf(tally).kinds.forEach(printJson);
  else printSheet(insightsItems(tally, results, adviceItems), call);
  return Number(historyOf(data).isIncomplete);
}
