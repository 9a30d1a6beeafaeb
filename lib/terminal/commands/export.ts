import { BACKUP_DOCUMENTS } from "../../controller/backup_documents.ts";
import { quote } from "../../formats/plain_text.ts";
import { writeBackup } from "../../storage/backup.ts";
import { ifFound, writeOutput } from "../files.ts";
import type { Call } from "../options.ts";
import { print, showProgress, writeAll } from "../output.ts";
import { openPlayerData } from "../player_data.ts";

/** Replaces a file in one step, so that a kill leaves the old or the new. */
async function writeWhole(
  path: string,
  pieces: AsyncIterable<string>,
): Promise<void> {
  const draft = `${path}.${Deno.pid}.tmp`;
  const file = Deno.createSync(draft);
  try {
    try {
      for await (const piece of pieces) writeAll(file, piece);
    } finally {
      file.close();
    }
    Deno.renameSync(draft, path);
  } finally {
    ifFound(() => Deno.removeSync(draft));
  }
}

export async function run({ operands: [out], flags }: Call): Promise<void> {
  const pieces = writeBackup(
    openPlayerData(),
    BACKUP_DOCUMENTS,
    (done, total) => showProgress(done, total, "games"),
  );
  if (out === "-") {
    for await (const piece of pieces) writeAll(Deno.stdout, piece);
    return;
  }
  await writeOutput(out, flags.has("force"), () => writeWhole(out, pieces));
  print(`Saved a backup as ${quote(out)}.`);
}
