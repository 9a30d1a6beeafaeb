import { GLOSSARY } from "../lib/controller/activities/figures.ts";
import {
  actionFor,
  BOARD_KEYS,
  REPLAY_KEYS,
} from "../lib/controller/keys/bindings.ts";
import type { Records } from "../lib/storage/statistics.ts";
import {
  byId,
  type Draw,
  element,
  figureList,
  onChange,
  type Send,
  setText,
  show,
} from "./dom.ts";
import { menuPanel } from "./menu_panel.ts";
import { statsContents } from "./stats_panel.ts";

/** Files have a sheet of their own, which to the controller is the menu. */
const TITLES = {
  menu: "Menu",
  help: "Help",
  stats: "Statistics",
  files: "Files",
};

/** A click or a touch does what some key does, so it borrows that key's help. */
function describePointers(): void {
  for (const node of document.querySelectorAll<HTMLElement>("[data-like]")) {
    const key = node.dataset.like!;
    setText(node, BOARD_KEYS.find((it) => actionFor([it], key))?.help);
  }
}

/** Shows the open panel in a modal dialog. */
export function panelsPart(send: Send, drawFiles: () => void): Draw {
  const dialog = byId<HTMLDialogElement>("sheet");
  const drawMenu = menuPanel(send);
  const drawKeys = onChange((isReplay: boolean) =>
    byId("keys").replaceChildren(
      figureList(
        (isReplay ? REPLAY_KEYS : BOARD_KEYS).map((
          { shown, help },
        ) => [shown, help]),
      ),
      element("h3", {}, "Figures"),
      figureList(GLOSSARY),
    )
  );
  const drawStats = onChange((records?: Records) =>
    byId("stats").replaceChildren(
      ...records ? statsContents(records, send) : [],
    )
  );
  const drawSheet = onChange((name?: keyof typeof TITLES) => {
    if (name === "files") drawFiles();
    for (const id in TITLES) show(byId(id), id === name);
    // Everything outside a modal dialog is out of reach, a warning included.
    byId(name ? "top" : "game").after(byId("notice"));
    if (!name) return dialog.close();
    setText(byId("heading"), TITLES[name]);
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    byId("done").focus();
  });
  let wantsFiles = false;

  describePointers();

  for (const opener of document.querySelectorAll<HTMLElement>(".files")) {
    opener.onclick = () => {
      wantsFiles = true;
      if (dialog.open) drawSheet("files");
      else send("menu");
    };
  }
  // A phone's back gesture closes the dialog without a key.
  dialog.oncancel = byId("done").onclick = () => send("back");
  dialog.onclick = ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOutside = x < left || x > right || y < top || y > bottom;
    if (target === dialog && isOutside) send("back");
  };

  return (view) => {
    const { panel } = view;
    wantsFiles &&= panel === "menu";
    if (panel === "menu") drawMenu(view);
    if (panel === "help") drawKeys(!!view.timeline);
    if (panel === "stats") drawStats(view.records);
    drawSheet(wantsFiles ? "files" : panel);
  };
}
