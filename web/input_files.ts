/// <reference lib="dom" />
import type { InputFile } from "../lib/storage/input_file.ts";
import { byId } from "./dom.ts";

export function inputFileOf(file: File): InputFile {
  return {
    name: file.webkitRelativePath || file.name,
    modifiedAt: () => file.lastModified,
    async read(start, length) {
      // Each slice costs the browser about as much as reading a replay.
      const isWhole = start === 0 && file.size <= length;
      const part = isWhole ? file : file.slice(start, start + length);
      return new Uint8Array(await part.arrayBuffer());
    },
  };
}

/** Whether a file is neither hidden, nor in a hidden folder under the one chosen. */
export function isShown(
  { name, webkitRelativePath = "" }: Pick<File, "name"> & Partial<File>,
): boolean {
  return !name.startsWith(".") && !webkitRelativePath.includes("/.");
}

/** Asks the player for files, or for a folder. If they call it off, it gives nothing. */
export function pickFiles(isFolder: boolean): Promise<InputFile[] | undefined> {
  // iOS may collect an input that is not in the document while the player chooses.
  const picker = byId<HTMLInputElement>("import-picker");
  picker.webkitdirectory = isFolder;
  // Otherwise the same files could not be picked twice running.
  picker.value = "";
  return new Promise((resolve) => {
    picker.oncancel = () => resolve(undefined);
    picker.onchange = () =>
      resolve([...picker.files ?? []].filter(isShown).map(inputFileOf));
    picker.click();
  });
}

/** Phones and tablets have the property even where it picks no folder. */
export function picksFolders(): boolean {
  return "webkitdirectory" in HTMLInputElement.prototype &&
    !matchMedia("(pointer: coarse)").matches;
}
