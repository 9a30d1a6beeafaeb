export { gradeAnswer, makeDrill } from "../../coach/drill.ts";
export { dealPuzzle as dealRated } from "../../coach/ladder.ts";
