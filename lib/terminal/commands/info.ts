import { shareId } from "../../controller/activities/play/ending.ts";
import { counted, messageOf } from "../../base/wording.ts";
import { type Facts, factsOf } from "../../formats/facts.ts";
import { plainText } from "../../formats/plain_text.ts";
import type { Call } from "../options.ts";
import { complain, print, printJson, showProgress } from "../output.ts";
import { loadSource } from "../sources.ts";

/** A longer ID would bury the other facts, and is left to --json. */
const LONGEST_ID = 400;

function describe(
  name: string,
  facts: Facts,
  id?: string,
  player?: string,
): string[] {
  const {
    format,
    width,
    height,
    mines,
    bbbv,
    openings = 0,
    islands = 0,
    clicks,
  } = facts;
  const lines = [
    `${plainText(name)}: ${format}, ${width}x${height}, ${
      counted(mines, "mine")
    }`,
  ];
  if (bbbv !== undefined) {
    lines.push(
      `  3BV ${bbbv}, ${counted(openings, "opening")}, ${
        counted(islands, "island")
      }`,
    );
  }
  if (clicks) {
    lines.push(
      `  ${facts.result} after ${facts.seconds}s${
        player ? `, played by ${player}` : ""
      }`,
      `  solved 3BV ${facts.solvedBbbv}; clicks: ${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord`,
    );
  }
  if (id && id.length <= LONGEST_ID) lines.push(`  ID ${id}`);
  return lines;
}

/** A source that cannot be read is reported, and the others still are. */
export async function run({ operands, flags }: Call): Promise<number> {
  let status = 0;
  for (const [index, name] of operands.entries()) {
    const source = await loadSource(name).catch((error) => {
      complain(messageOf(error));
      status = 1;
    });
    if (!source) continue;
    const facts = factsOf(source);
    const id = source.layout && shareId(source.layout, source.start);
    if (flags.has("json")) printJson({ source: name, ...facts, id });
    else print(...describe(name, facts, id, source.player));
    showProgress(index + 1, operands.length, "files");
  }
  return status;
}
