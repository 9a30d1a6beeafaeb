export { tallyGames } from "../../coach/insights_tally.ts";
