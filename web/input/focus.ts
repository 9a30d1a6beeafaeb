import type { View } from "../../lib/controller/view.ts";
import type { Grid } from "../board/grid.ts";

/** What had the focus, and what it did then. A redraw may give a button another job. */
type Held = Readonly<{ node: HTMLButtonElement; purpose: string }>;

export function heldFocus(
  node = document.activeElement as HTMLButtonElement,
): Held {
  return { node, purpose: node.value };
}

/** Says whether a button that had the focus has left, or now does something else. */
function isGone({ node, purpose }: Held): boolean {
  if (!node.isConnected || node.matches(":disabled, [hidden] *")) return true;
  return node.matches("#words *, #tools *") && node.value !== purpose;
}

/** Finds a button again, though a pause has taken it away and brought it back. */
function buttonOf(held: Held): HTMLElement | undefined {
  if (!isGone(held)) return held.node.closest("button") ?? undefined;
  return [...document.querySelectorAll<HTMLButtonElement>("main [value]")]
    .find(({ value }) => value === held.purpose);
}

/** None of this changes under a panel, unless that puts another game on the board. */
function gameOf({ title, status, minesLeft, seconds }: View): string {
  return [title, status, minesLeft, seconds].join();
}

/** Returns the function that places the focus after a redraw, given where it was before. */
export function keepFocus(grid: Grid): (view: View, before: Held) => void {
  let opener: (Held & { game: string }) | undefined;

  // Safari does not focus a clicked button, and a panel may wait for slow work.
  let clicked: Held | undefined;
  addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    clicked = button ? heldFocus(button) : undefined;
  }, true);
  addEventListener("keydown", () => clicked = undefined, true);

  return (view, before) => {
    if (view.sheet) opener ??= { ...clicked ?? before, game: gameOf(view) };
    else if (opener) {
      const button = opener.game === gameOf(view) && buttonOf(opener);
      opener = clicked = undefined;
      if (button) button.focus();
      if (document.activeElement !== button) grid.focus();
    } else if (isGone(before)) grid.focus();
  };
}
