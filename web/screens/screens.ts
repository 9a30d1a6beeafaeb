import { openFiles } from "./files.ts";
import { openHomeScreen } from "./home_screen.ts";
import { openShare } from "./share.ts";

export const SCREENS = {
  files: openFiles,
  share: openShare,
  home: openHomeScreen,
};
