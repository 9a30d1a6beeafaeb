import { listed } from "../../base/wording.ts";
import { quote } from "../../formats/plain_text.ts";
import { extensionOf } from "../../formats/source.ts";
import { WRITABLE, writeSource } from "../../formats/write.ts";
import { replaceFile, writeOutput } from "../files.ts";
import { type Call, UsageError } from "../options.ts";
import { loadSource } from "../sources.ts";

export async function run(
  { operands: [name, out], flags }: Call,
): Promise<void> {
  const extension = extensionOf(out);
  const known: string[] = WRITABLE.map((format) => format.extension);
  if (!known.includes(extension)) {
    const endings = listed(known.map((it) => `.${it}`), "or");
    throw new UsageError(
      `Cannot tell what to write from ${quote(out)}: end it in ${endings}`,
    );
  }
  const bytes = writeSource(await loadSource(name), out);
  await writeOutput(out, flags.has("force"), () => replaceFile(out, bytes));
}
