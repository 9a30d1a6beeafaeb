import type { CommandOf } from "../../controller/commands.ts";
import type { Host } from "../../controller/host.ts";
import { CLAIMED_NAMES } from "../../storage/claims.ts";
import { openBackup } from "./backup.ts";
import { openGame } from "./game.ts";
import { openHistory } from "./history.ts";
import { openStatistics } from "./statistics.ts";
import { openTrends } from "./trends.ts";

export { historyOf } from "../../storage/history.ts";
export { remindOfBackup } from "./backup_reminder.ts";

export const SCREENS = {
  stats: openStatistics,
  history: openHistory,
  backup: openBackup,
  trends: openTrends,
  game: openGame,
};

export const DOCUMENTS = [CLAIMED_NAMES];

export function receive(host: Host, { files }: CommandOf<"import">): void {
  openBackup(host, undefined, files);
}
