import type { Message, Phrase } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { choiceItem, switchOf } from "../../controller/parts/choices.ts";
import { figureWords } from "../../controller/parts/figures.ts";
import { speedWords } from "../../controller/parts/speed.ts";
import { say } from "./en.ts";

/** What each figure means, by its label. */
const MEANINGS = new Map<Phrase, Message>([
  [common.score, say.aboutScore],
  [common.best, say.aboutBest],
  [common.bbbv, say.aboutBbbv],
  [common.pace, say.aboutPace],
  [common.efficiency, say.aboutEfficiency],
  [speedWords.clicks, say.aboutClicks],
  [speedWords.zini, say.aboutZini],
  [speedWords.wasted, say.aboutWasted],
  [speedWords.projectedTime, say.aboutProjectedTime],
  [figureWords.accuracy, say.aboutAccuracy],
  [figureWords.survival, say.aboutSurvival],
]);

const SWITCH = switchOf(
  say.advancedFigures,
  "advancedFigures",
  say.showAfterEveryGame,
);

/** Every figure of the game on show, each with what it means. */
export function openFigures(host: Host): void {
  const { figures = [] } = host.activity();
  const rows = figures.map(([label, value]) => ({
    text: say.figure(label, value),
    detail: MEANINGS.get(label),
  }));
  host.showPanel({
    name: "figures",
    title: figureWords.details,
    items: () => [
      choiceItem(SWITCH, host.settings()),
      rows.length > 0
        ? { kind: "list", rows }
        : { kind: "text", text: say.noFigures },
    ],
  });
}
