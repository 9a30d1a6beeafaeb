import type { Host } from "../../lib/controller/host.ts";
import { Errand } from "../../lib/controller/parts/errand.ts";
import { byId } from "../dom.ts";
import { icon } from "../icons.ts";
import { type Markup, tag } from "../markup.ts";
import {
  download,
  downloadItems,
} from "../../lib/controller/parts/downloads.ts";

const ANYWHERE = "You can also drop or paste one anywhere on the page.";
const AFTER_THE_GAME = "A game's board and replay are offered once it ends.";

export function openFiles(host: Host): void {
  const { source } = host.activity();
  const task = new Errand(host);
  const controls = {
    download: (extension: string): void =>
      task.run(() => download(host, source, extension)),
  };
  host.showPanel({
    name: "files",
    title: "Files",
    items: () => [
      { kind: "heading", text: "Open a screenshot, board, position or replay" },
      { kind: "slot", name: "open" },
      { kind: "text", text: ANYWHERE, isQuiet: true },
      ...downloadItems(controls, source),
      ...task.items(),
      { kind: "text", text: AFTER_THE_GAME, isQuiet: true },
    ],
    controls,
  });
}

/** The controls that open a file or some text. */
export function openSlot(openText: (text: string) => void): Markup {
  const pick = (): void => byId("picker").click();
  const read = (): void => openText(byId<HTMLTextAreaElement>("pasted").value);
  return [
    tag("textarea", {
      "id": "pasted",
      "rows": 4,
      "aria-label": "Text to open",
      "placeholder": "Paste a board, a game ID or a link",
    }),
    tag(
      "div",
      { class: "offers" },
      tag("button", { onclick: read }, "Open text"),
      tag("button", { onclick: pick }, icon("folder"), "Choose a file"),
    ),
  ];
}
