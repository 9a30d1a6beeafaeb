import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { InputDecoder } from "../../lib/terminal/input/decoder.ts";

function decode(...pieces) {
  const decoder = new InputDecoder();
  return [
    ...pieces.flatMap((piece) => decoder.push(piece)),
    ...decoder.flush(),
  ];
}

const key = (key) => ({ type: "key", key });
const mouse = (type, button, hasModifier = false) => ({
  type,
  button,
  hasModifier,
  x: 11,
  y: 4,
});

const TOKENS = [
  ["f", key("f")],
  [" ", key(" ")],
  ["\r", key("Enter")],
  ["\x7f", key("Backspace")],
  ["\x03", key("Ctrl+c")],
  ["\x1b[A", key("ArrowUp")],
  ["\x1bOD", key("ArrowLeft")],
  ["\x1b[1;2C", key("Shift+ArrowRight")],
  ["\x1b[1;5B", key("ArrowDown")],
  ["\x1b[H", key("Home")],
  ["\x1b[4~", key("End")],
  ["\x1b[6~", key("PageDown")],
  ["\x1b\x1b[A", key("Escape"), key("ArrowUp")],
  ["\x1bf", key("Alt+f")],
  ["\x1b\x1bа", key("Escape"), key("Alt+а")],
  ["\x1b\r", key("Escape"), key("Enter")],
  ["аé", key("а"), key("é")],
  ["\x1b[Z", key("Shift+Tab")],
  ["\x1b[3~", key("Delete")],
  ["\x1b[<8;12;5M", mouse("press", "left", true)],
  ["\x1b[<73;1;1M", { type: "wheel", dx: 1, dy: 0 }],
  ["\x1b[<0;12;5M", mouse("press", "left")],
  ["\x1b[<2;12;5m", mouse("release", "right")],
  ["\x1b[<16;12;5M", mouse("press", "left", true)],
  ["\x1b[<33;12;5M", mouse("drag", "middle")],
  ["\x1b[M ,%", mouse("press", "left")],
  ["\x1b[<65;1;1M", { type: "wheel", dx: 0, dy: 1 }],
  ["\x1b[<68;1;1M", { type: "wheel", dx: -1, dy: 0 }],
  ["\x1b[15~", key("F5")],
  ["\x1bOQ", key("F2")],
  ["\x1b[[A", key("F1")],
  ["\x1b[I"],
  ["\x1b[?62;4c"],
  ["\x1b[<128;1;1M"],
  ["\x1b]11;rgb:ffff/ffff/ffff\x07"],
  ["\x1bP>|quit\x1b\\"],
  ["\x1b[200~quit now\x1b[A\x03\x1b[201~", {
    type: "paste",
    text: "quit now\x1b[A\x03",
  }],
  ["\x1b[12\r", key("Enter")],
  ["💣\0\ufffd"],
];

Deno.test("InputDecoder: reads each key and report, and ignores the rest", () => {
  for (const [text, ...events] of TOKENS) {
    assertEquals(decode(text), events, JSON.stringify(text));
  }
  assertEquals(decode("\x1b"), [key("Escape")]);
});

function split(text, cuts) {
  const at = [
    0,
    ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b),
  ];
  return at.map((from, index) => text.slice(from, at[index + 1]));
}

const cuts = fc.array(fc.nat(), { size: "medium" });

Deno.test("InputDecoder: no key is lost or misread in any split of a burst", () =>
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...TOKENS)), cuts, (tokens, cuts) => {
      const text = tokens.map(([text]) => text).join("");
      assertEquals(
        decode(...split(text, cuts)),
        tokens.flatMap(([, ...events]) => events),
      );
    }),
    { seed: 5, numRuns: 500 },
  ));

Deno.test("InputDecoder: any split of any bytes gives the same events", () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      ..."\x1b\x1b\x1b[[OM<;~01]P\\\x07\x03 A",
      "\x1b[200~",
      "\x1b[201~",
    ),
    fc.nat(255).map((code) => String.fromCharCode(code)),
  );
  return fc.assert(
    fc.property(fc.array(scrap, { size: "medium" }), cuts, (scraps, cuts) => {
      const text = scraps.join("");
      assertEquals(decode(...split(text, cuts)), decode(text));
      assertEquals(decode(...text), decode(text));
    }),
    { seed: 6, numRuns: 2000 },
  );
});
