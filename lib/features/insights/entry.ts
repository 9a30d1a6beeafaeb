import { catalogue } from "../../base/message.ts";
import { feature } from "../../controller/host.ts";
import { jobsOf } from "../../controller/jobs.ts";
import { hasGames } from "../../controller/screens.ts";

export const labels = catalogue("insights/entry", {
  insights: "Insights",
  reviewing: "Reviewing your games",
});

export const INSIGHTS = feature({
  name: "insights",
  screens: {
    insights: {
      label: labels.insights,
      icon: "lens",
      menu: ["games", 30],
      isOffered: hasGames,
    },
  },
  load: () => import("./screens.ts"),
});

export const INSIGHTS_JOBS = jobsOf<typeof import("./jobs.ts")>(INSIGHTS, {
  tallyGames: labels.reviewing,
  studyWins: labels.reviewing,
  findingsOf: labels.reviewing,
});
