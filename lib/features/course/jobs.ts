export { gradeAnswer, makeDrill } from "../../coach/drill.ts";
