import { messageOf } from "../base/wording.ts";

/** Returns why a file operation failed, without the runtime's codes and paths. */
export function reasonOf(error: unknown): string {
  return messageOf(error).replace(/ \(os error.*/s, "");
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

/** Returns `undefined` if `use` finds no such file. */
export function ifFound<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}
