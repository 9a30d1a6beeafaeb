import { assertEquals, assertMatch } from "@std/assert";
import { Buffer } from "node:buffer";
import { linesOf } from "../../lib/storage/input_file.ts";
import { avf } from "../formats/samples.ts";
import { inFolder } from "../support/cli.ts";
import { inputFile } from "../support/games.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

Deno.test(
  "import: a backup that was saved again as UTF-16 restores",
  inFolder(async ({ folder, run, json }) => {
    const player = "王\u3000嘉宁";
    Deno.writeFileSync(`${folder}/a.avf`, avf({ player }));
    await run("import a.avf");
    const { out } = await run("export -");
    Deno.removeSync(`${folder}/home`, { recursive: true });
    Deno.writeFileSync(
      `${folder}/backup`,
      utf16(`\ufeff${out.replaceAll("\n", "\r\n")}`),
    );
    assertMatch((await run("info backup")).err, /it is a backup/);
    assertEquals((await json("import backup"))[0].added, 1);
    assertEquals((await json("history"))[0].player, player);
  }),
);

Deno.test("linesOf() decodes across pieces, and keeps a run of zeros as damage", async () => {
  const linesIn = async (bytes) =>
    (await Array.fromAsync(linesOf(inputFile("a", bytes)))).flat();
  const long = "💣".repeat(2 ** 18 + 1);
  assertEquals(await linesIn(utf16(`\ufeff${long}\nb`).swap16()), [long, "b"]);
  assertEquals(await linesIn(utf16("a\nb")), ["a", "b"]);
  assertEquals(await linesIn("[1,\0\0\x002]"), ["[1,\0\0\x002]"]);
});
