import { catalogue } from "../../base/message.ts";
import { feature, type Host } from "../../controller/host.ts";
import type { Source } from "../../formats/contents.ts";

const say = catalogue("race/entry", { raceBest: "Race your best" });

export const RACE = feature({
  name: "race",
  screens: {
    "race-best": { label: say.raceBest, icon: "flag", menu: ["play", 30] },
  },
  joins: ({ rival }) => !!rival,
  load: () => import("./screens.ts"),
});

/** Starts a game against a source's replay, or against its time to beat. */
export function startRace(host: Host, source: Source): void {
  host.use(RACE, (race) => race.raceAgainst(host, source));
}
