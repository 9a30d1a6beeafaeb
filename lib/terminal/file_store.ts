import { decodeBytes } from "../formats/decode_text.ts";
import type { Store } from "../storage/store.ts";
import { ifFound, reasonOf, replaceFile } from "./files.ts";

const EXTENSION = ".json";
const LOCK = ".lock";
const DRAFT = /\.json\.\d+\.tmp$/;

export function dataFolder(
  env = (name: string): string | undefined => Deno.env.get(name),
  os: string = Deno.build.os,
): string | undefined {
  const inside = (name: string, path: string): string | undefined =>
    env(name) ? `${env(name)}/${path}` : undefined;
  const ours = "minesweeper-deno";
  if (env("MINESWEEPER_HOME")) return env("MINESWEEPER_HOME");
  if (os === "windows") return inside("APPDATA", ours);
  if (os === "darwin") {
    return inside("HOME", `Library/Application Support/${ours}`);
  }
  // The XDG specification says to ignore a relative path.
  return env("XDG_DATA_HOME")?.startsWith("/")
    ? inside("XDG_DATA_HOME", ours)
    : inside("HOME", `.local/share/${ours}`);
}

function filesIn(folder: string): string[] {
  return (ifFound(() => [...Deno.readDirSync(folder)]) ?? [])
    .filter(({ isDirectory }) => !isDirectory).map(({ name }) => name);
}

/** Call it under the lock, when any draft was left by a program that was killed. */
export function removeDrafts(folder: string): void {
  for (const name of filesIn(folder)) {
    if (DRAFT.test(name)) Deno.removeSync(`${folder}/${name}`);
  }
}

/** Keeps each key in a file of its own. Every change is made under one lock. */
class FileStore implements Store {
  #folder?: string;
  #isLocked = false;
  #hasSwept = false;

  constructor(folder?: string) {
    this.#folder = folder;
  }

  locate = (key: string): string => `${this.#folder}/${key}${EXTENSION}`;

  read = (key: string): string | undefined =>
    this.#explained(() =>
      ifFound(() => decodeBytes(Deno.readFileSync(this.locate(key))))
    );

  write = (key: string, text: string): void => {
    const path = this.locate(key);
    this.exclusively(() =>
      this.#explained(() => {
        const folder = path.slice(0, path.lastIndexOf("/"));
        Deno.mkdirSync(folder, { recursive: true });
        replaceFile(path, new TextEncoder().encode(text));
      })
    );
  };

  remove = (key: string): void =>
    this.#explained(() => ifFound(() => Deno.removeSync(this.locate(key))));

  readAll: Store["readAll"] = (folder, skip) =>
    this.#explained((home) => filesIn(`${home}/${folder}`))
      .filter((name) => name.endsWith(EXTENSION))
      .flatMap((name): [string, string][] => {
        const key = `${folder}/${name.slice(0, -EXTENSION.length)}`;
        try {
          const text = this.read(key);
          if (text !== undefined) return [[key, text]];
          // Another terminal may have removed it since the listing.
          if (!ifFound(() => Deno.lstatSync(this.locate(key)))?.isSymlink) {
            return [];
          }
          throw new Error(`The link leads nowhere (${this.locate(key)})`);
        } catch (error) {
          if (!skip) throw error;
          skip(key, error);
          return [];
        }
      });

  exclusively = <T>(use: () => T): T => {
    if (this.#isLocked) return use();
    const lock = this.#explained((home) => {
      Deno.mkdirSync(home, { recursive: true });
      return Deno.openSync(`${home}/${LOCK}`, { create: true, write: true });
    });
    this.#isLocked = true;
    try {
      this.#lockAndSweep(lock);
      return use();
    } finally {
      this.#isLocked = false;
      lock.close();
    }
  };

  #lockAndSweep(lock: Deno.FsFile): void {
    // Deno 1 has no stable locks, and ends the program that asks for one.
    if (Deno.version.deno.startsWith("1.")) return;
    try {
      lock.lockSync(true);
      if (this.#hasSwept) return;
      this.#hasSwept = true;
      removeDrafts(this.#folder!);
      removeDrafts(`${this.#folder}/games`);
    } catch {
      // Some network folders have no locks, and are still better than no saves.
    }
  }

  #explained<T>(use: (home: string) => T): T {
    if (!this.#folder) throw new Error("Set MINESWEEPER_HOME to a folder");
    try {
      return use(this.#folder);
    } catch (error) {
      throw new Error(`${reasonOf(error)} (${this.#folder})`);
    }
  }
}

export function fileStore(folder = dataFolder()): Store {
  return new FileStore(folder);
}
