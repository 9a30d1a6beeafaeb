// A page words what its worker drafted, so these import none of the logic.

export { COURSE_WORDS, KIND_IDEAS, KIND_LABELS } from "./en/course.ts";
export { HINT_WORDS } from "./en/hint.ts";
export { PROOF_WORDS } from "./en/proof.ts";
export { REVIEW_WORDS } from "./en/review.ts";
