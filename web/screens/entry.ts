import { catalogue } from "../../lib/base/message.ts";
import { feature } from "../../lib/controller/host.ts";

const say = catalogue("page/entry", { files: "Files" });

/** The screens that only the page has. */
export const PAGE = feature({
  name: "page",
  screens: {
    files: { label: say.files, icon: "folder", menu: ["settings", 30] },
    home: {},
  },
  load: () => import("./screens.ts"),
});
