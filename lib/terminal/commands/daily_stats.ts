import { worded } from "../../base/message.ts";
import { dayOf } from "../../base/wording.ts";
import { say } from "../../features/daily/en.ts";
import { outcomeOf, streakItem } from "../../features/daily/summary.ts";
import { dailyResults, isLate } from "../../storage/daily_results.ts";
import { FILTER_OPTIONS } from "../option_table.ts";
import { type Call, UsageError } from "../options.ts";
import { print, printJson } from "../output.ts";
import { openPlayerData } from "../player_data.ts";
import { printSheet } from "../sheet/print.ts";

/** Prints each day's result, oldest first, and the streak. */
export async function printDailyStats(call: Call): Promise<void> {
  const filter = [...FILTER_OPTIONS, "by-3bv", "by-game"].find((name) =>
    name in call.values
  );
  if (filter) throw new UsageError(`Cannot use --${filter} with stats --daily`);
  const { documents, games, filing } = openPlayerData();
  // This files any game that ended just before a crash.
  games.recent();
  await filing.done;
  const results = dailyResults(documents);
  const days = Object.keys(results).sort();
  if (call.flags.has("json")) {
    for (const date of days) {
      const { won, ms, isAssisted } = results[date];
      printJson({
        date,
        result: won ? "won" : "lost",
        seconds: ms / 1000,
        assisted: isAssisted,
        late: isLate(date, results[date]),
      });
    }
  } else if (days.length === 0) {
    print(worded(say.noResults));
  } else {
    for (const day of days) {
      print(`${day}  ${worded(say.outcome(outcomeOf(day, results[day])))}`);
    }
    print("");
    printSheet([streakItem(results, dayOf(Date.now()))], call);
  }
}
