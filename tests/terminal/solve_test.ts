import { assert, assertEquals, assertMatch } from "@std/assert";
import { writeMine } from "../../lib/formats/position_text.ts";
import { scattered } from "../solver/brute_force.ts";
import { CLI, exec, inFolder } from "../support/cli.ts";

const test = (name, body) => Deno.test(name, inFolder(body));

test("solve reports a position without a total, and takes one", async ({ run, json }) => {
  const text = "1##\n#F#\n";
  const [open] = await json("solve -", text);
  assertEquals(
    [
      open.rows,
      open.mines,
      open.partial,
      open.unsure,
      open.safe,
      open.assumedDensity,
    ],
    [["1HH", "HFH"], null, false, [], [], 0.2],
  );
  const [counted] = await json("solve - --mines 1", text);
  assertEquals([counted.mines, counted.safe.length, counted.assumedDensity], [
    1,
    2,
    null,
  ]);
  const { out, err } = await run(
    "solve -",
    `1########\n${"#########\n".repeat(8)}`,
  );
  assertMatch(out, /assume that 20% of cells are mines[^]*--mines 10/);
  assertMatch(err, /Read "#" as a covered cell/);
});

test("solve takes cut edges, and then counts no mines", async ({ run, json }) => {
  const text = "3x2x1\n11H\nHHH\n";
  const [cut] = await json("solve - --cut left,top", text);
  assertEquals([cut.partial, cut.cut, cut.mines, cut.safe], [
    true,
    ["top", "left"],
    1,
    [],
  ]);
  const [whole] = await json("solve - --cut none", `${text}Cut off: left\n`);
  assertEquals([whole.partial, whole.safe.length], [false, 2]);
  for (
    const wrong of [
      "--cut middle",
      "--cut top,middle",
      "--mines 6",
      "--mines x",
    ]
  ) {
    assertEquals((await run(`solve - ${wrong}`, text)).code, 2, wrong);
  }
});

test("info and convert take a position without a total", async ({ run, json }) => {
  const text = "121\n###\nCut off: top\n";
  assertEquals((await json("info -", text))[0].mines, null);
  assertEquals((await run("convert - out.mine", text)).code, 0);
  const [{ rows, cut }] = await json("solve out.mine");
  assertEquals([rows, cut], [["121", "HHH"], ["top"]]);
});

Deno.test("solve fits a tangled position of the largest size in a small heap", async () => {
  const spec = { width: 1000, height: 1000, mines: 200_000 };
  const input = writeMine(scattered(spec, 0.2, "tangled").position).join("\n");
  const limited = CLI.toSpliced(2, 0, "--v8-flags=--max-old-space-size=200");
  const { code, out } = await exec([...limited, "solve", "-", "--json"], {
    input,
  });
  assertEquals(code, 0);
  const { exact, safe } = JSON.parse(out);
  assert(!exact && safe.length > 0);
});

test("solve does not take a total for a board whose mines are known", async ({ run }) => {
  const { code, err } = await run("solve - --mines 3", "*..\n...");
  assertEquals(code, 2);
  assertMatch(err, /whose mines are known/);
});
