import type { Host } from "../../controller/host.ts";
import { CustomBoard } from "./custom_board.ts";
import { BACKUP_LINK } from "../history/backup_reminder.ts";
import {
  ADVANCED_ENTRIES,
  chosenIn,
  LEVEL_ENTRY,
  type MenuEntry,
  MODE_ENTRY,
  THEME_ENTRY,
} from "./menu_entries.ts";
import { show } from "../../controller/panel.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";

const NEW_GAME: Offer = { label: "New game", command: "new", isPrimary: true };
const ADVANCED: Offer = { label: "Advanced", command: show("advanced") };
const KEYS: Offer = { label: "Keys", command: show("keys") };

/** The screens that the menu leads to, in groups. */
const LINKS: Readonly<Record<string, readonly Offer[]>> = {
  "Play": [
    NEW_GAME,
    { label: "Daily board", command: "daily" },
    { label: "Calendar", command: show("calendar") },
    { label: "Race your best", command: show("race-best") },
    { label: "Unfinished games", command: show("games") },
  ],
  "Learn": [
    { label: "Learn to play", command: "lesson" },
    { label: "Course", command: show("course") },
    { label: "Solve a position", command: show("editor") },
  ],
  "Your games": [
    { label: "Statistics", command: show("stats") },
    { label: "History", command: show("history") },
    { label: "Insights", command: show("insights") },
    BACKUP_LINK,
  ],
};

function choiceItem(
  host: Host,
  entry: MenuEntry,
  chosen = chosenIn(entry, host.settings()),
): SheetItem {
  return {
    kind: "choice",
    label: entry.label,
    chosen,
    options: entry.choices.map(({ label, help, settings }) => ({
      label,
      help,
      command: { type: "set", settings },
    })),
  };
}

/** Opens a panel that starts with the level and the mode. */
function openWithLevels(
  host: Host,
  name: string,
  title: string,
  rest: () => SheetItem[],
): void {
  const custom = new CustomBoard(host);
  const boardChoice = (entry: MenuEntry): SheetItem =>
    choiceItem(host, entry, chosenIn(entry, host.games().agreedSettings));
  host.showPanel({
    name,
    title,
    items: () => [
      boardChoice(LEVEL_ENTRY),
      custom.item(),
      boardChoice(MODE_ENTRY),
      ...rest(),
    ],
    control: (name, value) => custom.control(name, value),
    close: () => custom.close(),
  });
}

export function openLevels(host: Host): void {
  openWithLevels(host, "levels", "Level and mode", () => [
    { kind: "buttons", buttons: [NEW_GAME, ADVANCED] },
  ]);
}

export function openMenu(host: Host): void {
  const { menuEntries = [], menuLinks = [] } = host.platform;
  const help: Offer = { label: "Help", command: show("help") };
  openWithLevels(host, "menu", "Menu", () => [
    ...Object.entries(LINKS).flatMap(([text, buttons]): SheetItem[] => [
      { kind: "heading", text },
      { kind: "buttons", buttons },
    ]),
    { kind: "heading", text: "Settings" },
    ...[THEME_ENTRY, ...menuEntries].map((entry) => choiceItem(host, entry)),
    { kind: "buttons", buttons: [ADVANCED, KEYS, ...menuLinks, help] },
  ]);
}

export function openAdvanced(host: Host): void {
  host.showPanel({
    name: "advanced",
    title: "Advanced",
    items: () => ADVANCED_ENTRIES.map((entry) => choiceItem(host, entry)),
  });
}
