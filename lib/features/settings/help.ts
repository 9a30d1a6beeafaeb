import { GLOSSARY } from "../../controller/parts/figures.ts";
import type { Host } from "../../controller/host.ts";
import { show } from "../../controller/panel.ts";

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
        buttons: [{ label: "Change keys", command: show("keys") }],
      },
      { kind: "slot", name: "gestures" },
      { kind: "heading", text: "Figures" },
      { kind: "terms", terms: GLOSSARY },
    ],
  });
}
