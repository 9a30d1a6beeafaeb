/// <reference lib="dom" />
import type { Platform } from "../lib/controller/platform.ts";
import { turns } from "./board/viewport.ts";
import { isStoreEmpty } from "./storage.ts";

/** Only Safari has this. It is true in an installed app, which has storage of its own. */
export const standalone = (navigator as { standalone?: boolean }).standalone;

export function isNewHomeScreenApp(): boolean {
  return standalone === true && isStoreEmpty();
}

/** This page's address without a board. */
export function pageAddress(): string {
  return location.href.split("#")[0];
}

/** What the page can do that the controller cannot. A screen brings the rest. */
export const PLATFORM = {
  maxSide: 200,
  turns,
  mayLoseStorage: true,
  // Plain HTTP has no storage manager.
  askToKeepStorage: navigator.storage?.persist?.bind(navigator.storage),
} satisfies Platform;
