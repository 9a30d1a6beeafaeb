/// <reference lib="dom" />
import type { Platform } from "../lib/controller/platform.ts";
import { entry } from "../lib/controller/settings.ts";
import { turns } from "./board/viewport.ts";
import { pickFiles, picksFolders } from "./input_files.ts";
import { HOME_SCREEN_NOTE } from "./screens/home_screen.ts";

const HOLD_TIMES = [150, 200, 250, 350, 500];

/** This page's address without a board. */
export function pageAddress(): string {
  return location.href.split("#")[0];
}

/** Plain HTTP has no clipboard API, but lets a page fill in a copy of its own. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) return "This browser does not allow copying.";
  }
  return "The text is copied to the clipboard.";
}

async function share(text: string): Promise<string> {
  try {
    await navigator.share({ text });
    return "The text is shared.";
  } catch (error) {
    const isCalledOff = (error as Error).name === "AbortError";
    return isCalledOff ? "Nothing was shared." : copy(text);
  }
}

/** A page is never told whether its download was finished, refused or called off. */
function saveFile(name: string, bytes: Uint8Array): Promise<string> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  link.download = name;
  link.click();
  return Promise.resolve(`The browser was asked to download ${name}.`);
}

/** What the page can do that the controller cannot. */
export const PLATFORM = {
  maxSide: 200,
  turns,
  menuEntries: [
    entry("Cell size", "cellSize", [
      [0, "Fit", "The whole board is in sight"],
      [22, "Small", "22 pixels, and a larger board scrolls"],
      [32, "Medium", "32 pixels, and a larger board scrolls"],
      [44, "Large", "44 pixels, and a larger board scrolls"],
    ]),
    entry(
      "Hold time on a touch screen",
      "holdMs",
      HOLD_TIMES.map((ms) => [ms, `${ms} ms`]),
    ),
  ],

  linkTo: (id: string): string => `${pageAddress()}#${id}`,
  share,
  hasShareSheet: "share" in navigator,
  copy,
  saveFile,
  cannotConfirmSaves: true,
  pickFiles,
  picksFolders,
  mayLoseStorage: true,
  // Plain HTTP has no storage manager.
  askToKeepStorage: navigator.storage?.persist?.bind(navigator.storage),
  backupNote: HOME_SCREEN_NOTE,
} satisfies Platform;
