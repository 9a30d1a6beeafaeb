import { BACKUP_DOCUMENTS } from "../../controller/backup_documents.ts";
import { quote } from "../../formats/plain_text.ts";
import { writeBackup } from "../../storage/backup.ts";
import { ifFound, writeOutput } from "../files.ts";
import type { Call } from "../options.ts";
import { complain, print, showProgress, writeAll } from "../output.ts";
import { openPlayerData } from "../player_data.ts";
import { onStopSignal } from "../signals.ts";
import { unusedPath } from "../unused_path.ts";

/**
 * Writes a draft and renames it to what `pathOf` then says, so that a kill
 * leaves the old file or the new. Returns that path.
 */
async function writeWhole(
  draft: string,
  pieces: AsyncIterable<string>,
  pathOf: () => string,
): Promise<string> {
  const removeDraft = (): void => ifFound(() => Deno.removeSync(draft));
  onStopSignal((status) => {
    removeDraft();
    Deno.exit(status);
  });
  const file = Deno.createSync(draft);
  try {
    try {
      for await (const piece of pieces) writeAll(file, piece);
    } finally {
      file.close();
    }
    const path = pathOf();
    Deno.renameSync(draft, path);
    return path;
  } finally {
    removeDraft();
  }
}

export async function run({ operands: [out], flags }: Call): Promise<number> {
  const data = openPlayerData();
  let shortfall: string | undefined;
  const pieces = writeBackup(
    data,
    BACKUP_DOCUMENTS,
    (done, total) => showProgress(done, total, "games"),
    (text) => shortfall = text,
  );
  // The file that is there may be the only one that still has the lost games.
  const pathOf = (): string =>
    shortfall && ifFound(() => Deno.lstatSync(out))
      ? unusedPath(out, "incomplete")
      : out;
  if (out === "-") {
    for await (const piece of pieces) writeAll(Deno.stdout, piece);
  } else {
    await writeOutput(out, flags.has("force"), async () => {
      const path = await writeWhole(`${out}.${Deno.pid}.tmp`, pieces, pathOf);
      const what = shortfall ? "an incomplete backup" : "a backup";
      const kept = path === out ? "" : `, and kept ${quote(out)} as it was`;
      print(`Saved ${what} as ${quote(path)}${kept}.`);
    });
  }
  for (const text of [shortfall, data.history.trouble]) {
    if (text) complain(text);
  }
  return shortfall ? 1 : 0;
}
