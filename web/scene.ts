import type { Action } from "../lib/controller/actions.ts";
import type { View } from "../lib/controller/view.ts";

// What the page needs to know of a scene, whichever activity it comes from.

export function offers({ buttons }: View, action: Action): boolean {
  return buttons.some((button) => button.action === action);
}

/** Says whether a replay, a drill or the like stands in front of the game. */
export function coversGame(view: View): boolean {
  return offers(view, "back");
}

export function isResult(view: View): boolean {
  return !coversGame(view) && (view.status === "won" || view.status === "lost");
}

export function takesMoves({ cellActions = [] }: View): boolean {
  return cellActions.length > 0;
}

export function takesFlags({ cellActions = [] }: View): boolean {
  return cellActions.includes("flag");
}

/** The first move of a game opens, whatever the flag switch says. */
export function isFlagging(view: View): boolean {
  return view.settings.flagMode && takesFlags(view) && view.status !== "ready";
}
