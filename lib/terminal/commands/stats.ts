import { DEFAULT_SETTINGS } from "../../controller/settings.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { lookOf } from "../screen/look.ts";
import { recordLines } from "../screen/panels.ts";
import { styleOf } from "../screen/style.ts";
import { textOf } from "../screen/text_flow.ts";
import { openPlayerData } from "../sources.ts";

const WIDTH = 78;

export async function run({ flags }: Call): Promise<void> {
  const records = await openPlayerData().records();
  if (flags.has("json")) return records.standings.forEach(printJson);
  const look = lookOf((name) => Deno.env.get(name), flags.has("ascii"));
  print(
    ...recordLines(records, WIDTH, styleOf(DEFAULT_SETTINGS, look)).map(textOf),
  );
}
