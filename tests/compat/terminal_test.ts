import { assertEquals } from "@std/assert";
import * as library from "../../mod.ts";
import { assertAccepted, describe, RELEASES } from "./compare.ts";
import { LATER, openDocuments } from "./sample_folder.ts";
import {
  promisedOf,
  readCalls,
  terminalOf,
  THIS_CHECKOUT,
} from "./terminal.ts";

/** Runs a transcript's lines again. Returns the results, and how they differ. */
async function repeat(terminal, file) {
  const calls = readCalls(file);
  const lines = calls.map(({ line }) => line);
  const results = await terminal.run(lines, { start: LATER });
  const found = calls.flatMap((was, at) =>
    describe(was.line, promisedOf(was), promisedOf(results[at]))
  );
  return { results, found };
}

for (const [release, folder] of RELEASES) {
  const file = (name) => new URL(name, folder);
  const withSample = () => terminalOf(THIS_CHECKOUT, file("stored/"));
  const withoutHome = () => {
    const terminal = withSample();
    Deno.removeSync(terminal.home, { recursive: true });
    return terminal;
  };

  Deno.test(`every command answers as in ${release}`, async () => {
    using terminal = withoutHome();
    const { found } = await repeat(terminal, file("commands.txt"));
    assertAccepted(`${release}/commands.txt`, found);
  });

  Deno.test(`a data folder and a backup of ${release} open whole`, async () => {
    const was = JSON.parse(Deno.readTextFileSync(file("documents.json")));
    const links = Deno.readTextFileSync(file("stored/links.txt")).match(/\S+/g);
    const [inDocuments, inFolder] = [[], []];
    const check = async (when, terminal, leftOut?) => {
      const now = await openDocuments(library, terminal.home, links);
      for (const name of Object.keys(was).filter((it) => it !== leftOut)) {
        inDocuments.push(...describe(`${when}: ${name}`, was[name], now[name]));
      }
      const { results, found } = await repeat(terminal, file("folder.txt"));
      inFolder.push(...found.map((line) => `${when}: ${line}`));
      const warned = results.filter((it) => it.err && it.line !== "export -");
      assertEquals(warned, [], when);
    };
    using opened = withSample();
    await check("opened", opened);
    // Reading may migrate, and what that leaves must be whole too.
    await check("opened again", opened);
    using restored = withoutHome();
    const [{ status }] = await restored.run(["import backup.jsonl"]);
    assertEquals(status, 0);
    await check("restored", restored, "the edited position");
    assertAccepted(`${release}/documents.json`, inDocuments);
    assertAccepted(`${release}/folder.txt`, inFolder);
  });
}
