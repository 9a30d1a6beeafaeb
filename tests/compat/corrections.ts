/**
 * The wrong results of a release that have been put right since. Any other
 * difference from a recording is a break.
 *
 * Each entry has the `transcript` that a failure names, the `reason` why the
 * release was wrong, and patterns for the lines of the failure that it
 * `accepts`. A pattern names the step, the field and the new value.
 */
export const CORRECTIONS = [];
