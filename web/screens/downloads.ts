import { fileNameOf } from "../../lib/controller/parts/downloads.ts";
import type { Source } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { PLATFORM } from "../platform.ts";

export { downloadItems } from "../../lib/controller/parts/downloads.ts";

export async function download(
  source: Source,
  extension: string,
): Promise<string> {
  const bytes = writeSource(source, extension);
  return await PLATFORM.saveFile(fileNameOf(source, extension), bytes);
}
