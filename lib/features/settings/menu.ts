import type { Draft } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { type MenuGroup, offerOf } from "../../controller/screens.ts";
import type { MenuEntry } from "../../controller/settings.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import { CustomBoard } from "./custom_board.ts";
import { SETTINGS } from "./entry.ts";
import {
  ADVANCED_ENTRIES,
  chosenIn,
  LEVEL_ENTRY,
  MODE_ENTRY,
  THEME_ENTRY,
} from "./menu_entries.ts";

const NEW_GAME: Draft<Offer> = {
  label: "New game",
  command: "new",
  isPrimary: true,
};
const GROUPS = [["play", "Play"], ["learn", "Learn"], [
  "games",
  "Your games",
]] as const;

/** Returns the screens that have a place in a group. */
function offersIn({ features }: Host, group: MenuGroup): Draft<Offer>[] {
  return features.flatMap((feature) =>
    Object.entries(feature.screens).flatMap(([name, { menu, action }]) => {
      if (menu?.[0] !== group) return [];
      const offer = offerOf(feature, name);
      return {
        order: menu[1],
        offer: { ...offer, command: action ?? offer.command },
      };
    })
  ).sort((a, b) => a.order - b.order).map(({ offer }) => offer);
}

function choiceItem(
  host: Host,
  entry: MenuEntry,
  chosen = chosenIn(entry, host.settings()),
): Draft<SheetItem> {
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
  rest: () => Draft<SheetItem>[],
): void {
  const custom = new CustomBoard(host);
  const boardChoice = (entry: MenuEntry): Draft<SheetItem> =>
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
    controls: custom.controls,
    close: () => custom.close(),
  });
}

export function openLevels(host: Host): void {
  openWithLevels(host, "levels", "Level and mode", () => [
    { kind: "buttons", buttons: [NEW_GAME, offerOf(SETTINGS, "advanced")] },
  ]);
}

export function openMenu(host: Host): void {
  const { menuEntries = [] } = host.platform;
  openWithLevels(host, "menu", "Menu", () => [
    ...GROUPS.flatMap(([group, text]): Draft<SheetItem>[] => [
      { kind: "heading", text },
      {
        kind: "buttons",
        buttons: [
          ...group === "play" ? [NEW_GAME] : [],
          ...offersIn(host, group),
        ],
      },
    ]),
    { kind: "heading", text: "Settings" },
    ...[THEME_ENTRY, ...menuEntries].map((entry) => choiceItem(host, entry)),
    { kind: "buttons", buttons: offersIn(host, "settings") },
  ]);
}

export function openAdvanced(host: Host): void {
  host.showPanel({
    name: "advanced",
    title: "Advanced",
    items: () => ADVANCED_ENTRIES.map((entry) => choiceItem(host, entry)),
  });
}
