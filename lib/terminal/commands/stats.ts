import { type Draft, worded } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Chart, SheetItem } from "../../controller/sheet.ts";
import { tableBy3bv } from "../../features/history/by_3bv.ts";
import { say } from "../../features/history/en.ts";
import {
  type LevelSummary,
  summaryOf,
} from "../../features/history/statistics.ts";
import { chartsOf } from "../../features/history/trends.ts";
import { ownOrAll } from "../../storage/claims.ts";
import { isRanked } from "../../storage/counting.ts";
import { type History, historyOf } from "../../storage/history.ts";
import type { Result } from "../../storage/results.ts";
import { bestsBy3bv, groupsOf } from "../../storage/statistics.ts";
import { filterOf, noGamesText } from "../filter_options.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { openPlayerData } from "../player_data.ts";
import { printSheet } from "../sheet/print.ts";
import { printDailyStats } from "./daily_stats.ts";

function itemsOf(
  { title, figures, bests, pooling }: LevelSummary,
  charts: readonly Draft<Chart>[],
): Draft<SheetItem>[] {
  return [
    { kind: "heading", text: title },
    { kind: "figures", figures },
    ...bests.map(([label, records]): Draft<SheetItem> => ({
      kind: "figures",
      figures: [[label, records.map(({ label }) => worded(label)).join("; ")]],
    })),
    ...pooling ? [{ kind: "text", text: pooling, isQuiet: true } as const] : [],
    ...charts.map((chart): Draft<SheetItem> => ({
      kind: "chart",
      chart,
    })),
  ];
}

function printBy3bv(results: readonly Result[], call: Call): void {
  const levels = [
    ...Map.groupBy(results.filter(isRanked), ({ level }) => level),
  ];
  if (call.flags.has("json")) {
    const bests = levels.flatMap(([, wins]) => bestsBy3bv(ownOrAll(wins)));
    for (const { best, wins } of bests) {
      const { level, bbbv, ms, id, mode } = best;
      printJson({
        level,
        bbbv,
        games: wins,
        bestSeconds: ms / 1000,
        ref: id,
        mode,
      });
    }
  } else if (levels.length === 0) print(worded(say.noRankedWins));
  else {
    printSheet(
      levels.flatMap(([level, wins]): Draft<SheetItem>[] => [
        { kind: "heading", text: common.level(level) },
        ...tableBy3bv(wins),
      ]),
      call,
    );
  }
}

function printStandings(
  history: History,
  results: readonly Result[],
  call: Call,
): void {
  const { standings } = history.summarise(results, Date.now());
  if (call.flags.has("json")) return standings.forEach(printJson);
  if (standings.length === 0) return print(noGamesText(history, call));
  printSheet(
    groupsOf(results).flatMap((games, at) =>
      itemsOf(
        summaryOf(games, standings[at], true),
        chartsOf(games, true, call.flags.has("by-game")),
      )
    ),
    call,
  );
}

export async function run(call: Call): Promise<number | void> {
  if (call.flags.has("daily")) return printDailyStats(call);
  const filter = filterOf(call);
  const history = historyOf(openPlayerData());
  const results = await history.find(filter);
  if (call.flags.has("by-3bv")) printBy3bv(results, call);
  else printStandings(history, results, call);
  return Number(history.isIncomplete);
}
