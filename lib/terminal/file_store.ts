import type { Store } from "../storage/store.ts";
import { ifFound, reasonOf, replaceFile } from "./files.ts";

const EXTENSION = ".json";

export function dataFolder(
  env = (name: string): string | undefined => Deno.env.get(name),
  os: string = Deno.build.os,
): string | undefined {
  const inside = (name: string, path: string): string | undefined =>
    env(name) ? `${env(name)}/${path}` : undefined;
  const ours = "minesweeper-deno";
  return env("MINESWEEPER_HOME") ||
    (os === "windows"
      ? inside("APPDATA", ours)
      : os === "darwin"
      ? inside("HOME", `Library/Application Support/${ours}`)
      : inside("XDG_DATA_HOME", ours) ??
        inside("HOME", `.local/share/${ours}`));
}

/** Returns a store that keeps each key in a file of its own. */
export function fileStore(home = dataFolder()): Store {
  const locate = (key: string): string => `${home}/${key}${EXTENSION}`;
  const guarded = <T>(use: () => T): T => {
    if (!home) throw new Error("Set MINESWEEPER_HOME to a folder");
    try {
      return use();
    } catch (error) {
      throw new Error(`${reasonOf(error)} (${home})`);
    }
  };
  const read = (key: string): string | undefined =>
    guarded(() => ifFound(() => Deno.readTextFileSync(locate(key))));
  const write = (key: string, text: string): void => {
    const path = locate(key);
    Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
    replaceFile(path, new TextEncoder().encode(text));
  };
  const keysIn = (folder: string): string[] =>
    (ifFound(() => [...Deno.readDirSync(`${home}/${folder}`)]) ?? [])
      .filter(({ name, isDirectory }) =>
        !isDirectory && name.endsWith(EXTENSION)
      )
      .map(({ name }) => `${folder}/${name.slice(0, -EXTENSION.length)}`);
  return {
    locate,
    read,
    write: (key, text) => guarded(() => write(key, text)),
    remove: (key) => guarded(() => ifFound(() => Deno.removeSync(locate(key)))),
    readAll: (folder) =>
      guarded(() => keysIn(folder)).flatMap((key): [string, string][] => {
        // Another terminal may have removed it since the listing.
        const text = read(key);
        return text === undefined ? [] : [[key, text]];
      }),
  };
}
