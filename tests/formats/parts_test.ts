import { assertEquals } from "@std/assert";
import { bigEndian } from "../../lib/formats/bytes.ts";
import { partsOf } from "../../lib/formats/parts.ts";
import { readSource } from "../../lib/formats/source.ts";
import { assertRefused, bytes, evf, mbf, REPLAYS, utf8 } from "./samples.ts";

const setOf = (...players) =>
  bytes(
    [0, 0, 3],
    players.map((player) => {
      const file = evf({ player });
      return [`${player}.evf\0`, bigEndian(file.length, 4), file, "sum"];
    }),
  );

Deno.test("partsOf() splits an EVFS set into its games", () => {
  assertEquals(
    partsOf(setOf("Ada", "Bo"), "all").map((
      { name, data },
    ) => [name, readSource(data).player]),
    [["all/Ada.evf", "Ada"], ["all/Bo.evf", "Bo"]],
  );
});

Deno.test("partsOf() keeps the whole games of a set that is cut short", () => {
  const whole = setOf("Ada", "Bo");
  for (let end = setOf("Ada").length + 1; end < whole.length - 3; end++) {
    const [first, rest, ...more] = partsOf(whole.subarray(0, end), "all");
    assertEquals([readSource(first.data).player, more], ["Ada", []]);
    assertRefused(rest.data, "Cannot read", rest.name);
  }
});

Deno.test("readSource() takes a set of one game, and refuses a larger one", () => {
  assertEquals(readSource(setOf("Ada")).player, "Ada");
  assertRefused(setOf("Ada", "Bo"), "a set of 2 replays");
});

Deno.test("partsOf() takes a set up to its own limit, and stops at zeros", () => {
  const set = new Uint8Array(2 ** 28 + 1);
  set.set(setOf("Ada", "Bo"));
  assertEquals(partsOf(set.subarray(0, -1), "all").map(({ name }) => name), [
    "all/Ada.evf",
    "all/Bo.evf",
    "all/(cut short)",
  ]);
  assertRefused(partsOf(set, "all")[0].data, "set: the limit is 256 MiB");
});

Deno.test("partsOf() splits lines of JSON, and names each by its number", () => {
  const parts = partsOf(utf8('{"id":"a"}\r\n\r\n{"id":"b"}\r\n'), "boards");
  assertEquals(parts, [
    { name: "boards:1", data: utf8('{"id":"a"}') },
    { name: "boards:3", data: utf8('{"id":"b"}') },
  ]);
});

Deno.test("partsOf() leaves any other file whole", () => {
  const texts = ["", '{"id":"a"}\n', '{"a":[\n{"b":1}\n]}'].map(utf8);
  for (const data of [...Object.values(REPLAYS), mbf(), ...texts]) {
    assertEquals(partsOf(data, "file"), [{ name: "file", data }]);
  }
});
