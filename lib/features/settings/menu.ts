import type { Draft } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { type MenuGroup, offerOf } from "../../controller/screens.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import { say } from "./en.ts";
import { TITLES } from "./entry.ts";

export const NEW_GAME: Draft<Offer> = {
  label: common.newGame,
  command: "new",
  isPrimary: true,
};

const GROUPS = [
  ["play", say.playGroup],
  ["learn", say.learnGroup],
  ["games", say.gamesGroup],
  ["settings", say.otherGroup],
] as const;

/** Returns the screens that have a place in a group, and something to show. */
function offersIn(host: Host, group: MenuGroup): Draft<Offer>[] {
  return host.features.flatMap((feature) =>
    Object.entries(feature.screens).flatMap(([name, { menu, isOffered }]) =>
      menu?.[0] === group && isOffered?.(host) !== false
        ? { order: menu[1], offer: offerOf(feature, name) }
        : []
    )
  ).sort((a, b) => a.order - b.order).map(({ offer }) => offer);
}

function itemsOf(host: Host): Draft<SheetItem>[] {
  return GROUPS.flatMap(([group, text]): Draft<SheetItem>[] => {
    const offers = offersIn(host, group);
    const buttons = group === "play" ? [NEW_GAME, ...offers] : offers;
    return buttons.length > 0
      ? [{ kind: "heading", text }, { kind: "buttons", buttons }]
      : [];
  });
}

export function openMenu(host: Host): void {
  // What is offered takes some reading, and changes only in a panel on top.
  let items = itemsOf(host);
  host.showPanel({
    name: "menu",
    title: TITLES.menu,
    items: () => items,
    uncover: () => items = itemsOf(host),
  });
}
