import { assertEquals } from "@std/assert";
import { createHash } from "node:crypto";
import { layoutOf } from "../../lib/engine/layout.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { sha1After } from "../../lib/formats/sha1.ts";
import { readSource } from "../../lib/formats/source.ts";
import { assertRefused, LAYOUT } from "./samples.ts";

const sha1 = (
  ...parts
) => [...createHash("sha1").update(Uint8Array.from(parts.flat())).digest()];

/** Masks a bitmap as Mines does, with the platform's SHA-1. */
function masked(bitmap, area) {
  const xor = (target, seed) =>
    target.map((byte, at) =>
      byte ^ sha1(seed, 48 + Math.floor(at / 20))[at % 20]
    );
  const half = bitmap.length >> 1;
  const spare = bitmap.length * 8 - area;
  const front = xor(bitmap.slice(0, half), bitmap.slice(half));
  const back = xor(bitmap.slice(half), front);
  back.push(back.pop() >> spare << spare);
  return [...front, ...back].map((byte) => byte.toString(16).padStart(2, "0"))
    .join("").slice(0, Math.ceil(area / 4));
}

Deno.test("sha1After() agrees with the platform at every length", () => {
  for (let length = 0; length < 200; length++) {
    const prefix = Array.from({ length }, (_, i) => i * 37 % 256);
    const hash = sha1After(Uint8Array.from(prefix));
    assertEquals(hash(Uint8Array.of(1, 2)), sha1(prefix, 1, 2));
    assertEquals(hash(Uint8Array.of()), sha1(prefix));
  }
});

Deno.test("readSource() reads Tatham IDs, bare or in a link", () => {
  const id = `5x3:4,0,m${masked([0x80, 0x04], 15)}`;
  const page = "https://example.org/mines.html#";
  for (
    const text of [
      id,
      id.toUpperCase(),
      "5x3n9a:4,0,u8004",
      "5x3:4,0,8004",
      page + id,
      page + encodeURIComponent(id),
    ]
  ) {
    assertEquals(readSource(text), {
      format: "tatham",
      layout: LAYOUT,
      start: 4,
    });
  }
  assertEquals(readSource("5x3:8004"), { format: "tatham", layout: LAYOUT });
  assertEquals(
    readSource("3:u808").layout,
    layoutOf({ width: 3, height: 3 }, [0, 8]),
  );
});

Deno.test("readSource() unmasks a Tatham ID longer than one hash", () => {
  const bitmap = Array(79).fill(0).with(0, 0x40).with(78, 0x80);
  const { layout } = readSource(`25x25:m${masked(bitmap, 625)}`);
  assertEquals(layout, layoutOf({ width: 25, height: 25 }, [1, 624]));
});

Deno.test("readSource() says what is wrong with a Tatham ID", () => {
  for (
    const seed of [
      "9x9n10#12345",
      "mines.html#9x9n10%2312345",
      "9x9:r10,u,00ff",
    ]
  ) {
    assertRefused(seed, "after the first click");
  }
  assertRefused("5x3:4,0,u800", "3 hex digits, but needs 4");
  assertRefused("5x3:4,0,u80g4", "hex digits");
  assertRefused("5x3:5,0,u8004", "first cell");
  assertRefused("5x3:0,0,u8004", "first cell");
  assertRefused("9999x9999:u8004", "1000x1000");
});

Deno.test("readSource() reads a link however it was percent-encoded", () => {
  const everySign = (text) =>
    text.replace(/./g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const encodings = [
    (link) => link.replace("~", "%7E"),
    (link) => `${link}%20%E2%80%8B`,
    encodeURIComponent,
    everySign,
    (link) => encodeURIComponent(everySign(link)),
  ];
  const ends = [
    "#m10w21jKEOYM2Mi04b01~9420ms",
    "#p1-3x2x99-tl-121FHH",
    "#5x3:4,0,u8004",
    "?b=53&m=g02",
  ];
  for (const link of ends.map((end) => `https://example.org/${end}`)) {
    for (const encode of encodings) {
      assertEquals(readSource(encode(link)), readSource(link), encode(link));
    }
  }
});

Deno.test("readSource() reads board links", () => {
  for (
    const link of ["?b=53&m=g02", "https://example.org/#/play?m=G02&x=1&b=53"]
  ) {
    assertEquals(readSource(link), { format: "link", layout: LAYOUT });
  }
  const levels = [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert];
  const sizes = [...levels.entries()].map(([i, size]) => [i + 1, size]);
  for (const [b, size] of [...sizes, [912, { width: 9, height: 12 }]]) {
    const m = "8".padEnd(Math.ceil(size.width * size.height / 5), "0");
    assertEquals(readSource(`?b=${b}&m=${m}`).layout, layoutOf(size, [1]));
  }
  for (const link of ["?b=53&m=g0", "?b=53&m=g0z", "?b=53"]) {
    assertRefused(link, "needs 3 characters");
  }
});
