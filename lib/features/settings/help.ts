import type { Draft } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { speedWords } from "../../controller/parts/speed.ts";
import { show } from "../../controller/screens.ts";
import { say } from "./en.ts";
import { SETTINGS, TITLES } from "./entry.ts";

/** What the less obvious figures mean. */
const GLOSSARY: readonly Draft<Figure>[] = [
  [common.bbbv, say.aboutBbbv],
  [common.efficiency, say.aboutEfficiency],
  [speedWords.zini, say.aboutZini],
  [speedWords.wasted, say.aboutWasted],
  [speedWords.projectedTime, say.aboutProjectedTime],
  [say.survival, say.aboutSurvival],
];

/** The keys of the activity on show, then the front end's own gestures and signs. */
export function openHelp(host: Host): void {
  host.showPanel({
    name: "help",
    title: TITLES.help,
    view: { panel: "help" },
    items: () => [
      { kind: "heading", text: TITLES.keys },
      {
        kind: "terms",
        terms: host.keymap.inForce(host.activity().keys).map((
          { shown, help },
        ) => [shown, help]),
      },
      {
        kind: "buttons",
        buttons: [{ label: say.changeKeys, command: show(SETTINGS, "keys") }],
      },
      { kind: "slot", name: "gestures" },
      { kind: "heading", text: say.figures },
      { kind: "terms", terms: GLOSSARY },
    ],
  });
}
