import { RangeRefusal } from "../base/refusal.ts";
import { messageOf } from "../base/wording.ts";
import { quote } from "../formats/plain_text.ts";

/** A binary's permissions are fixed when it is compiled. */
const WAY_THROUGH = Deno.build.standalone
  ? "compile the game again with that flag"
  : "set MINESWEEPER_ALLOW_ALL=1 for minesweeper or deno task play";

/** Returns why a file operation failed, without the runtime's codes and paths. */
export function reasonOf(error: unknown): string {
  // By name, as Deno 1 has no such class.
  if (error instanceof Error && error.name === "NotCapable") {
    return `Deno refuses it without --allow-all; ${WAY_THROUGH}`;
  }
  return messageOf(error).replace(/ \(os error.*/s, "");
}

/** Deno would open the last two only with every permission. */
export function isStandardInput(name: string): boolean {
  return ["-", "/dev/stdin", "/dev/fd/0"].includes(name);
}

/** Replaces a file in one step, so that a crash leaves the old or the new. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${Deno.pid}.tmp`;
  try {
    Deno.writeFileSync(draft, bytes);
    Deno.renameSync(draft, path);
  } catch (error) {
    try {
      Deno.removeSync(draft);
    } catch {
      // The draft was never made.
    }
    throw error;
  }
}

/** Calls `write` for a command's output, unless that would overwrite it unasked. */
export async function writeOutput(
  path: string,
  mayOverwrite: boolean,
  write: () => Promise<void> | void,
): Promise<void> {
  try {
    if (!mayOverwrite && ifFound(() => Deno.lstatSync(path))) {
      throw new RangeRefusal("it exists; use --force to overwrite it");
    }
    await write();
  } catch (error) {
    throw new RangeRefusal(`Cannot write ${quote(path)}: ${reasonOf(error)}`);
  }
}

/**
 * Lists the files in a folder, at any depth and in order of name, or else
 * returns `path` alone. Hidden files and links to folders are left out.
 */
export function filesIn(path: string): string[] {
  let entries: Deno.DirEntry[];
  try {
    entries = [...Deno.readDirSync(path)];
  } catch {
    // Reading it as a file will say what is wrong, if anything is.
    return [path];
  }
  const isLinkToFile = (link: string): boolean => {
    try {
      return Deno.statSync(link).isFile;
    } catch {
      return false;
    }
  };
  return entries
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => a.name < b.name ? -1 : 1)
    .flatMap(({ name, isDirectory, isFile }) => {
      const inner = `${path.replace(/[\\/]$/, "")}/${name}`;
      if (isDirectory) return filesIn(inner);
      return isFile || isLinkToFile(inner) ? inner : [];
    });
}

/** Returns `undefined` if `use` finds no such file. */
export function ifFound<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}
