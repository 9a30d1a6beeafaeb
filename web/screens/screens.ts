import { openFiles } from "./files.ts";
import { openHomeScreen } from "./home_screen.ts";

export const SCREENS = {
  files: openFiles,

  home: openHomeScreen,
};
