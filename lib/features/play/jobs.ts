export { explainMove } from "../../coach/verdict.ts";
export { draftHint as hintFor } from "../../coach/hint.ts";
export { stepsMet } from "../../coach/steps_met.ts";
export { oddsFor } from "../../controller/parts/odds.ts";
export { checkDealable, deal } from "../../generator/deal.ts";
export { redraw } from "../../generator/fair.ts";
export { gradeOf } from "../../generator/hard_steps.ts";
export { dealPuzzle } from "./puzzles.ts";
