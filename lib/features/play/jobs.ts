export { explainMove } from "../../coach/verdict.ts";
export { draftHint as hintFor } from "../../coach/hint.ts";
export { oddsFor } from "../../controller/parts/odds.ts";
export { checkDealable, deal } from "../../generator/deal.ts";
export { forgive } from "../../generator/fair.ts";
