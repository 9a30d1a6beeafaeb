import { catalogue } from "../../base/message.ts";
import { feature } from "../../controller/host.ts";

export const TITLES = catalogue("settings/entry", {
  menu: "Menu",
  levels: "Level and mode",
  advanced: "Advanced",
  keys: "Keys",
  help: "Help",
});

export const SETTINGS = feature({
  name: "settings",
  screens: {
    menu: { icon: "menu" },
    levels: {},
    advanced: {
      label: TITLES.advanced,
      icon: "sliders",
      menu: ["settings", 10],
    },
    keys: { label: TITLES.keys, icon: "keyboard", menu: ["settings", 20] },
    help: { label: TITLES.help, icon: "question", menu: ["settings", 40] },
  },
  load: () => import("./screens.ts"),
});
