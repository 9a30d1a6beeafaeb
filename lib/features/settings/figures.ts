import type { Host } from "../../controller/host.ts";
import { choiceItem, switchOf } from "../../controller/parts/choices.ts";
import { figureWords } from "../../controller/parts/figures.ts";
import { explained } from "../../controller/parts/meanings.ts";
import { say } from "./en.ts";

const SWITCH = switchOf(
  say.advancedFigures,
  "advancedFigures",
  say.showAfterEveryGame,
);

/** Every figure of the game on show, each with what it means. */
export function openFigures(host: Host): void {
  const { figures = [] } = host.activity();
  const rows = explained(figures);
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
