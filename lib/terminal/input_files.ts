import type { InputFile } from "../storage/input_file.ts";
import { filesIn, reasonOf } from "./files.ts";

function readPart(path: string, start: number, length: number): Uint8Array {
  // Opening a pipe could wait for ever.
  const { isFile, size } = Deno.statSync(path);
  if (!isFile) throw new Error("it is not a file that can be read");
  const bytes = new Uint8Array(Math.max(0, Math.min(length, size - start)));
  const file = Deno.openSync(path);
  try {
    file.seekSync(start, Deno.SeekMode.Start);
    let filled = 0;
    while (filled < bytes.length) {
      const count = file.readSync(bytes.subarray(filled));
      if (count === null) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    file.close();
  }
}

/** Returns a file, or all the files in a folder, ready to import. */
export function inputFilesAt(path: string): InputFile[] {
  return filesIn(path).map((name) => ({
    name,
    modifiedAt: () => Deno.statSync(name).mtime?.getTime() ?? Date.now(),
    read(start, length): Promise<Uint8Array> {
      try {
        return Promise.resolve(readPart(name, start, length));
      } catch (error) {
        return Promise.reject(new Error(`Cannot read it: ${reasonOf(error)}`));
      }
    },
  }));
}
