export { draftReview as review } from "../../coach/review.ts";
