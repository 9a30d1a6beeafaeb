import { catalogue } from "../../base/message.ts";
import { feature } from "../../controller/host.ts";

export const TITLES = catalogue("settings/entry", {
  menu: "Menu",
  levels: "Level and mode",
  settings: "Settings",
  help: "Help",
});

export const SETTINGS = feature({
  name: "settings",
  screens: {
    menu: { icon: "menu" },
    levels: { label: TITLES.levels, icon: "grid", menu: ["play", 0] },
    beginner: {},
    intermediate: {},
    expert: {},
    advanced: {},
    settings: {
      label: TITLES.settings,
      icon: "sliders",
      menu: ["settings", 10],
    },
    keys: { icon: "keyboard" },
    help: { label: TITLES.help, icon: "question", menu: ["settings", 40] },
    figures: {},
  },
  load: () => import("./screens.ts"),
});
