import * as library from "../../mod.ts";
import { assertAccepted, describe, RELEASES } from "./compare.ts";
import { readTranscript } from "./controller_transcript.ts";
import { playerOf } from "./player.ts";
import { holdWorld } from "./world.ts";

for (const [release, folder] of RELEASES) {
  for (const { name } of Deno.readDirSync(new URL("controller/", folder))) {
    const transcript = `${release}/controller/${name}`;
    Deno.test(`the controller repeats ${transcript}`, async () => {
      using world = holdWorld();
      const player = playerOf(library, world);
      const file = new URL(`controller/${name}`, folder);
      const found = [];
      for (const [at, [step, was]] of [...readTranscript(file)].entries()) {
        const now = await player.take(step);
        found.push(...describe(`line ${at + 1} ${step}`, was, now));
      }
      assertAccepted(transcript, found);
    });
  }
}
