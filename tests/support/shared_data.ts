import { existsSync } from "node:fs";

const FOLDER = new URL("../../../shared/data/", import.meta.url);

/** Other people's files are not part of the project, so they may be absent. */
export const hasSharedData = existsSync(FOLDER);

let skipped = 0;

/** Returns `ignore` for one test that reads those files. A run says how many it skipped. */
export function lacksSharedData() {
  if (!hasSharedData) skipped++;
  return !hasSharedData;
}

addEventListener("unload", () => {
  if (skipped === 0) return;
  const tests = skipped === 1 ? "1 test" : `${skipped} tests`;
  console.log(
    `Skipped ${tests} of other people's files: there is no ../shared/data/`,
  );
});

export const sharedFile = (path) => new URL(path, FOLDER);

export const sharedJson = (path) =>
  JSON.parse(Deno.readTextFileSync(sharedFile(path)));
