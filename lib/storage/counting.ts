import type { Result } from "./results.ts";

// What a game counts for. Whatever shows a record asks here.

/** Whether a game was played here, or imported under a name that is claimed. */
export function isOwn({ isImported, isClaimed }: Result): boolean {
  return !isImported || !!isClaimed;
}

export function canSetBestTime(result: Result): boolean {
  return !result.isAssisted && !result.isKnown && !result.isPractice;
}

export function isRanked(result: Result): boolean {
  return result.won && canSetBestTime(result);
}

export function canSetBestScore({ isAssisted, isPractice }: Result): boolean {
  return !isAssisted && !isPractice;
}
