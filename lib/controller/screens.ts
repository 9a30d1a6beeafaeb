import { startDrill, startMistake } from "./activities/course/drill.ts";
import { startLesson } from "./activities/course/lesson.ts";
import { startSprint } from "./activities/course/sprint.ts";
import { openEditor } from "./activities/editor/editor.ts";
import { openDaily } from "./activities/play/daily.ts";
import { raceBest, watchStored } from "./activities/replay/stored_replay.ts";
import { showZiniSolution } from "./activities/replay/zini_solution.ts";
import type { Opener } from "./host.ts";
import { openCalendar } from "./panels/calendar.ts";
import { openCourse } from "./panels/course.ts";
import { openHelp } from "./panels/help.ts";
import { openBackup } from "./panels/history/backup.ts";
import { openGame } from "./panels/history/game.ts";
import { openHistory } from "./panels/history/history.ts";
import { openStatistics } from "./panels/history/statistics.ts";
import { openInsights } from "./panels/insights/panel.ts";
import { openKeys } from "./panels/keys.ts";
import { openAdvanced, openLevels, openMenu } from "./panels/menu.ts";
import { openUnfinishedGames } from "./panels/unfinished_games.ts";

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
