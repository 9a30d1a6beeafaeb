export { tallyGames } from "../../coach/insights_tally.ts";
export { studyWins } from "../../coach/studied_win.ts";
export { findingsOf } from "../../coach/best_tenth.ts";
