import type { Action } from "../lib/controller/actions.ts";
import type { Command } from "../lib/controller/commands.ts";
import { FEATURES } from "../lib/features/list.ts";
import { type Markup, tag } from "./markup.ts";
import { PAGE } from "./screens/entry.ts";
import type { SCREEN_ICONS } from "./screens/icons.ts";

/** On a square of 24: a path that is stroked, and one that is filled as well. */
type Drawing = readonly [outline: string, solid?: string];

function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

const RING = circle(12, 12, 9);
const LENS = `${circle(11, 11, 7)}M16 16l5 5`;
const SPIKES =
  "M12 2v4M12 18v4M2 12h4M18 12h4M5.5 5.5l2 2M16.5 16.5l2 2M5.5 18.5l2-2M16.5 7.5l2-2";

const ICONS = {
  "flag": ["M8 4v16M5 20h7", "M9 4l10 4.5L9 13z"],
  "mine": [SPIKES, circle(12, 12, 7) + circle(9.5, 9.5, 1.8)],
  "cross": ["M6 6l12 12M6 18L18 6"],
  "ring": [circle(12, 12, 7)],
  "clock": [`${circle(12, 13, 8)}M12 9v4l3 2M10 2h4`],
  "menu": ["M4 6h16M4 12h16M4 18h16"],
  "down": ["M7 10l5 5l5-5"],
  "zoom-in": [`${LENS}M11 8v6M8 11h6`],
  "zoom-out": [`${LENS}M8 11h6`],
  "lens": [LENS],
  "fit": ["M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"],
  "bulb": ["M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"],
  "percent": [`M6 19L18 5${circle(7, 7, 2.5)}${circle(17, 17, 2.5)}`],
  "undo": ["M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4"],
  "new": [`${RING}M12 8v8M8 12h8`],
  "play": ["", "M8 5l11 7l-11 7z"],
  "pause": ["", "M7 5h2v14H7zM15 5h2v14h-2z"],
  "sun": [
    `${
      circle(12, 12, 4)
    }M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5`,
  ],
  "target": [RING + circle(12, 12, 4)],
  "chart": ["M5 20v-7M12 20V4M19 20V9"],
  "list": ["M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1"],
  "pencil": ["M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"],
  "question": [`${RING}M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1M12 17v0`],
} as const satisfies Record<string, Drawing>;

export type IconName = keyof typeof ICONS | keyof typeof SCREEN_ICONS;

/** The icons that only a screen has are added as it loads. */
export const DRAWINGS: Partial<Record<IconName, Drawing>> = ICONS;

const BY_ACTION: Readonly<Partial<Record<Action, IconName>>> = {
  "back": "cross",
  "explain": "bulb",
  "hint": "bulb",
  "new": "new",
  "odds": "percent",
  "pause": "pause",
  "pencil": "pencil",
  "race": "flag",
  "restart": "again",
  "retry": "undo",
  "review": "lens",
  "share-position": "share",
  "undo": "undo",
};

/** The icon of each action and screen that has one. */
const BY_PURPOSE = new Map<string, IconName | undefined>([
  ...Object.entries(BY_ACTION),
  ...[...FEATURES, PAGE].flatMap(({ screens }) => Object.entries(screens))
    .map(([name, { icon }]) => [name, icon] as const),
]);

export function icon(name: IconName): Markup {
  const [outline, solid] = DRAWINGS[name] ?? [];
  return tag(
    "svg",
    {
      "class": `icon icon-${name}`,
      "viewBox": "0 0 24 24",
      "aria-hidden": true,
    },
    solid && tag("path", { class: "solid", d: solid }),
    outline && tag("path", { d: outline }),
  );
}

/** Returns the icon of an action or a screen, if it has one. */
export function iconFor(purpose: string): Markup {
  const name = BY_PURPOSE.get(purpose);
  return name && icon(name);
}

/** Returns the action or the screen that a command is about. */
export function purposeOf(command: Command): string {
  if (typeof command === "string") return command;
  return "name" in command ? command.name : command.type;
}
