const DOUBLE_CLICK_MS = 400;

/** Where and when a button or a finger came down. */
export type Click = Readonly<{ x: number; y: number; ms: number }>;

/** Says whether `second` came soon after `first`, and less than `reach` from it. */
export function isDoubleClick(
  first: Click | undefined,
  second: Click,
  reach = 1,
): boolean {
  return !!first && second.ms - first.ms < DOUBLE_CLICK_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < reach;
}
