import { assertEquals } from "@std/assert";
import { readSource } from "../../lib/formats/source.ts";
import {
  assertRefused,
  avf,
  bytes,
  evf,
  FACTS,
  factsIn,
  mvf,
  oldMvf,
  PLAYER,
  rawvf,
  REPLAYS,
  rmv,
} from "./samples.ts";

for (const [name, file] of Object.entries(REPLAYS)) {
  Deno.test(`readSource() reads ${name} under any name`, () => {
    for (const given of [name, undefined, "game.MBF", "game.txt"]) {
      const { format, player, start } = readSource(file, given);
      assertEquals([format, player, start], [
        name.split(".").at(-1),
        PLAYER,
        4,
      ]);
      assertEquals(factsIn(file, given), FACTS);
    }
  });
}

Deno.test("readSource() reads the oldest MVF, which has no name", () => {
  const file = oldMvf(["0123456789"]);
  assertEquals(factsIn(file), FACTS);
  assertEquals(readSource(file).player, undefined);
});

Deno.test("readSource() refuses a binary replay cut at any byte", () => {
  for (const [name, file] of Object.entries(REPLAYS)) {
    if (name.endsWith("rawvf")) continue;
    // The last words of an AVF are only the program's version.
    const end = file.length -
      (name.endsWith("avf") ? " Arbiter 0.52.3".length : 0);
    for (let length = 0; length < end; length++) {
      const cut = file.subarray(0, length);
      // An old MVF starts with a whole MBF board.
      if (length === 8 && /^0\.\d+\.mvf/.test(name)) continue;
      assertRefused(cut, length > 4 ? " replay: " : "Cannot ", name);
    }
  }
  assertRefused(avf().subarray(0, 90), "AVF replay: it is cut short");
  assertRefused(rmv().subarray(0, 90), "RMV replay: it is cut short");
  assertRefused(evf().subarray(0, 90), "EVF replay: it is cut short");
  assertRefused(mvf({ year: "7" }).subarray(0, 90), "MVF replay: it is cut");
});

Deno.test("readSource() refuses versions that it does not know", () => {
  assertRefused(rmv({ version: 3 }), "version 3 is unknown");
  assertRefused(evf({ version: 5 }), "version 5 is unknown", "new.evf");
  assertRefused(mvf({ year: "9" }), "a new version");
});

Deno.test("readSource() refuses other rules by name", () => {
  assertRefused(evf({ mode: 11 }), '"recursive chord"');
  assertRefused(evf({ mode: 15, version: 3 }), '"recursive flag"');
  assertRefused(rmv({ mode: 13 }), '"recursive chord and flag"');
  assertRefused(evf({ mode: 65535 }), '"no rules"');
  assertRefused(evf({ mode: 17 }), '"mode 17"');
  assertRefused(rawvf({ header: ["level: marathon"] }), '"Marathon"');
  assertRefused(rawvf({ header: ["Lives: 3"] }), '"Lives"');
  for (const key of ["Autoflag", "Lawnmower", "NonoMouse", "SuperFlag"]) {
    assertRefused(rawvf({ header: [`${key}: On`] }), `"${key}"`);
    assertEquals(
      factsIn(rawvf({ header: [`${key}: OFF`, "Lives: 1"] })),
      FACTS,
    );
  }
  assertEquals(factsIn(evf({ mode: 10 })), FACTS);
});

Deno.test("readSource() refuses a replay whose clicks give another result", () => {
  assertRefused(rmv({ end: 15 }), "marked as lost");
  assertRefused(
    rawvf({ header: ["Status: won"], events: [] }),
    "marked as won",
  );
});

Deno.test("readSource() places an RMV's flags before its first open", () => {
  const source = readSource(rmv({ flags: [[3, 2]], end: 17 }));
  assertEquals(source.recording.moves[0], { kind: "flag", cell: 13, ms: 0 });
  assertEquals(source.clicks.right, 2);
});

Deno.test("readSource() cycles question marks where an AVF has them on", () => {
  assertEquals(
    readSource(avf({ marks: true })).recording.moves[1].kind,
    "mark",
  );
  assertEquals(readSource(avf()).recording.moves[1].kind, "flag");
});

Deno.test("readSource() decodes names in UTF-8, GBK and Windows-1252", () => {
  const nameIn = (player) => readSource(avf({ player })).player;
  assertEquals(nameIn("Zoë 王"), "Zoë 王");
  assertEquals(nameIn([0xd6, 0xd0, 0xce, 0xc4]), "中文");
  assertEquals(nameIn(bytes("M", 0xfc, "ller")), "Müller");
});

Deno.test("readSource() obeys an RMV's UTF-8 flag", () => {
  const nameIn = (player, more) => readSource(rmv({ player, ...more })).player;
  // These bytes are a whole character in UTF-8 and in GBK.
  const both = [0xc2, 0xbd];
  assertEquals(nameIn(both, { version: 1, utf8Flag: 0 }), "陆");
  assertEquals(nameIn(both, { version: 1 }), "½");
  const cut = bytes("王嘉宁").slice(0, -1);
  assertEquals(nameIn(cut, { version: 1, utf8Flag: 1 }), "王嘉\ufffd");
  assertEquals(nameIn(cut, { version: 2 }), "王嘉\ufffd");
});

Deno.test("readSource() reads a RAWVF's name in a code page", () => {
  const nameIn = (name) =>
    readSource(bytes("Player: ", name, "\r\n", rawvf())).player;
  assertEquals(nameIn([0xd6, 0xd0, 0xce, 0xc4]), "中文");
  assertEquals(nameIn(bytes("M", 0xfc, "ller")), "Müller");
});

Deno.test("readSource() keeps a name short and free of controls", () => {
  const player = "\x1b]0;a\x07\u202e<b>\x9b2J\x01";
  const header = [`Player: ${player}`];
  const files = [
    avf({ player }),
    rmv({ player }),
    evf({ player }),
    mvf({ year: "6", player }),
    rawvf({ header }),
  ];
  for (const file of files) assertEquals(readSource(file).player, "]0;a<b>2J");
  const long = readSource(evf({ player: "é".repeat(5000) })).player;
  assertEquals(long, `${"é".repeat(60)}...`);
});
