import type { Draft, Message } from "../base/message.ts";
import type { PlayerData } from "../storage/player_data.ts";
import type { Command } from "./commands.ts";
import type { Games } from "./games.ts";
import type { Settings } from "./settings.ts";
import type { Offer } from "./sheet.ts";

/** The pictures that a front end can put beside a screen's label. */
// deno-fmt-ignore
export type Icon =
  | "book" | "calendar" | "chart" | "clock" | "download" | "flag" | "folder" | "grid"
  | "keyboard" | "lens" | "list" | "menu" | "pause" | "pencil" | "question"
  | "share" | "sliders" | "star" | "sun" | "target";

export type MenuGroup = "play" | "learn" | "games" | "settings";

/** What decides whether a screen is offered. */
export type OfferContext = Readonly<
  { data: PlayerData; settings: () => Settings; games: () => Games }
>;

/** Every finished game has a row among the records, even one that sets none. */
export function hasGames({ data }: OfferContext): boolean {
  return Object.keys(data.bests.table).length > 0;
}

/** What is known of a screen before its code has loaded. */
export type ScreenEntry = Readonly<{
  label?: Message;
  icon?: Icon;
  /** Its place in the menu. The lowest number of a group comes first. */
  menu?: readonly [group: MenuGroup, order: number];
  /** Says whether it has anything to show. Without it, it always has. */
  isOffered?: (context: OfferContext) => boolean;
}>;

/** The part of a feature's entry that names its screens. */
type Screens<Screen extends string> = Readonly<
  { screens: Readonly<Record<Screen, ScreenEntry>> }
>;

/** Returns the command that opens one of a feature's screens. */
export function show<Screen extends string>(
  _feature: Screens<Screen>,
  name: NoInfer<Screen>,
  subject?: string,
): Command {
  return { type: "show", name, subject };
}

/** Returns a button that opens a screen, under the screen's own label. */
export function offerOf<Screen extends string>(
  feature: Screens<Screen>,
  name: NoInfer<Screen>,
): Draft<Offer> {
  return {
    label: feature.screens[name].label ?? name,
    command: show(feature, name),
  };
}
