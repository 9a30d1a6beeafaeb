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

const isShown = ({ name }: { name: string }): boolean => !name.startsWith(".");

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

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    return [await new Promise((done, fail) => file.file(done, fail))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: File[][] = [];
  // A reader gives a hundred entries at a time, and then none.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail)
    );
    if (entries.length === 0) return found.flat();
    found.push(...await Promise.all(entries.filter(isShown).map(filesIn)));
  }
}

function foldersIn({ items }: DataTransfer): FileSystemEntry[] {
  return [...items].flatMap((item) => item.webkitGetAsEntry() ?? [])
    .filter(({ isDirectory }) => isDirectory);
}

export function holdsManyFiles(data: DataTransfer): boolean {
  return data.files.length > 1 || foldersIn(data).length > 0;
}

/** Returns the files that were dropped, and those in the folders, at any depth. */
export async function droppedFiles(data: DataTransfer): Promise<File[]> {
  const folders = foldersIn(data);
  // A folder is among the files too, as one that cannot be read.
  const files = [...data.files]
    .filter(({ name }) => folders.every((folder) => folder.name !== name));
  return files.concat(...await Promise.all(folders.map(filesIn)));
}
