import { existsSync } from "node:fs";

const FOLDER = new URL("../../../shared/data/", import.meta.url);

/** Other people's files are not part of the project, so they may be absent. */
export const hasSharedData = existsSync(FOLDER);

export const sharedFile = (path) => new URL(path, FOLDER);

export const sharedJson = (path) =>
  JSON.parse(Deno.readTextFileSync(sharedFile(path)));
