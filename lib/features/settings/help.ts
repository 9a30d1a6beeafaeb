import type { Draft } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { show } from "../../controller/screens.ts";
import { SETTINGS } from "./entry.ts";

/** What the less obvious figures mean. */
const GLOSSARY: readonly Draft<Figure>[] = [
  ["3BV", "the fewest clicks that clear the board"],
  ["Efficiency", "3BV for each of your clicks"],
  ["ZiNi", "about the fewest clicks with flags and chords"],
  ["Wasted", "clicks that changed nothing"],
  ["Projected time", "the time for the whole board at your pace"],
  [
    "Survival chance",
    "the chance of getting past the guesses that you survived",
  ],
];

/** The keys of the activity on show, then the front end's own gestures and signs. */
export function openHelp(host: Host): void {
  host.showPanel({
    name: "help",
    title: "Help",
    view: { panel: "help" },
    items: () => [
      { kind: "heading", text: "Keys" },
      {
        kind: "terms",
        terms: host.keymap.inForce(host.activity().keys).map((
          { shown, help },
        ) => [shown, help]),
      },
      {
        kind: "buttons",
        buttons: [{ label: "Change keys", command: show(SETTINGS, "keys") }],
      },
      { kind: "slot", name: "gestures" },
      { kind: "heading", text: "Figures" },
      { kind: "terms", terms: GLOSSARY },
    ],
  });
}
