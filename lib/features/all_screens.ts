// Every feature's code at once, for a caller that cannot wait for it to load.
export * as settings from "./settings/screens.ts";
export * as play from "./play/screens.ts";
export * as daily from "./daily/screens.ts";
export * as race from "./race/screens.ts";
export * as replay from "./replay/screens.ts";
export * as course from "./course/screens.ts";
export * as editor from "./editor/screens.ts";
export * as history from "./history/screens.ts";
export * as insights from "./insights/screens.ts";
export * as share from "./share/screens.ts";
