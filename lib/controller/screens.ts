import { startDrill, startMistake } from "../features/course/drill.ts";
import { startLesson } from "../features/course/lesson.ts";
import { startSprint } from "../features/course/sprint.ts";
import { openEditor } from "../features/editor/editor.ts";
import { openDaily } from "../features/daily/screens.ts";
import { raceBest, watchStored } from "./parts/stored_games.ts";
import { showZiniSolution } from "../features/replay/zini_solution.ts";
import type { Opener } from "./host.ts";
import { openCalendar } from "../features/daily/calendar.ts";
import { openCourse } from "../features/course/course_panel.ts";
import { openHelp } from "../features/settings/help.ts";
import { openBackup } from "../features/history/backup.ts";
import { openGame } from "../features/history/game.ts";
import { openHistory } from "../features/history/history.ts";
import { openStatistics } from "../features/history/statistics.ts";
import { openInsights } from "../features/insights/panel.ts";
import { openKeys } from "../features/settings/keys.ts";
import {
  openAdvanced,
  openLevels,
  openMenu,
} from "../features/settings/menu.ts";
import { openUnfinishedGames } from "../features/play/unfinished_games.ts";

/** What `show` can open. An action of the same name opens it too. */
export const SCREENS: Readonly<Record<string, Opener>> = {
  advanced: openAdvanced,
  backup: openBackup,
  calendar: openCalendar,
  course: openCourse,
  daily: openDaily,
  editor: openEditor,
  game: openGame,
  games: openUnfinishedGames,
  help: openHelp,
  history: openHistory,
  insights: openInsights,
  keys: openKeys,
  lesson: startLesson,
  levels: openLevels,
  menu: openMenu,
  mistake: startMistake,
  "race-best": raceBest,
  "review-game": (host, id) => watchStored(host, id, "review"),
  sprint: startSprint,
  stats: openStatistics,
  train: startDrill,
  watch: watchStored,
  zini: showZiniSolution,
};
