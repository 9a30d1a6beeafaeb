import { ifFound } from "./files.ts";

/** Returns `a.WORD.txt` for `a.txt`, or `a.WORD-2.txt` if that is taken. */
export function unusedPath(path: string, word: string): string {
  for (let copy = 1;; copy++) {
    const mark = copy > 1 ? `${word}-${copy}` : word;
    const other = path.replace(/(\.\w+)?$/, `.${mark}$1`);
    if (!ifFound(() => Deno.lstatSync(other))) return other;
  }
}
