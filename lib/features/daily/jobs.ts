export { dailyBoard } from "../../generator/daily.ts";
