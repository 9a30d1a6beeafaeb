import { join } from "node:path";
import { englishOf, PARTS, RECORDED } from "./record.ts";

const MOST_NAMED = 8;

/** Returns the first lines that `other` lacks, each with its number. */
function missing(sign, text, other) {
  const known = new Set(other.split("\n"));
  return text.split("\n")
    .flatMap((line, at) => known.has(line) ? [] : `${sign} ${at + 1}: ${line}`)
    .slice(0, MOST_NAMED);
}

for (const part of PARTS) {
  Deno.test(`the English of the ${part} is as recorded`, async () => {
    const recorded = Deno.readTextFileSync(join(RECORDED, `${part}.txt`));
    const today = await englishOf(part);
    if (today === recorded) return;
    throw new Error([
      `Recorded in ${part}.txt (-), and said today (+):`,
      ...missing("-", recorded, today),
      ...missing("+", today, recorded),
      "If that is meant, run `deno task english`. If only a hash differs, run " +
      "`deno task english FOLDER` before and after the change, and compare.",
    ].join("\n"));
  });
}
