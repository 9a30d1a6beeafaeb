import { feature } from "../../controller/host.ts";

export const SHARE = feature({
  name: "share",
  screens: { share: { icon: "share" } },
  load: () => import("./screens.ts"),
});
