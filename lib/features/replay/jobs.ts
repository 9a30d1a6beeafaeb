export { review } from "../../coach/review.ts";
