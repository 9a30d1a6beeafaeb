import { catalogue } from "../../base/message.ts";
import { feature, type Host } from "../../controller/host.ts";
import { hasGames, offerOf } from "../../controller/screens.ts";

export const labels = catalogue("history/entry", {
  stats: "Statistics",
  history: "History",
  trends: "Trends",
  backup: "Import and backup",
});

export const HISTORY = feature({
  name: "history",
  screens: {
    stats: {
      label: labels.stats,
      icon: "chart",
      menu: ["games", 10],
      isOffered: hasGames,
    },
    history: {
      label: labels.history,
      icon: "list",
      menu: ["games", 20],
      isOffered: hasGames,
    },
    backup: { label: labels.backup, icon: "download", menu: ["games", 40] },
    trends: { label: labels.trends, icon: "chart" },
    game: {},
  },
  commands: ["import"],
  start: remindAfterFirstGame,
  load: () => import("./screens.ts"),
});

function remindAfterFirstGame(host: Host): void {
  if (!host.platform.mayLoseStorage) return;
  // Nobody asked for the reminder, so it holds nothing up, and may fail to load.
  host.data.filing.onFirstFiled = () =>
    HISTORY.load().then((code) => code.remindOfBackup(host), () => {});
}

export const BACKUP_LINK = offerOf(HISTORY, "backup");
