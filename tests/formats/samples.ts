// Small files in every format, built here so that no reader goes untested
// without other people's files. The replays all hold the same game.
import { assertThrows } from "@std/assert";
import { Buffer } from "node:buffer";
import { mineCellsOf } from "../../lib/engine/layout.ts";
import { factsOf } from "../../lib/formats/facts.ts";
import { readSource } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { board } from "../support/boards.ts";

export const ROWS = ["*....", ".....", "...*."];
export const LAYOUT = board(...ROWS);
export const PLAYER = "Ada";

/** Time, action, column and row: an open, a flag, a chord and an open. */
const EVENTS = [
  [0, "lc", 4, 0],
  [0, "lr", 4, 0],
  [200, "mv", 1, 0],
  [400, "rc", 0, 0],
  [450, "rr", 0, 0],
  [900, "mc", 1, 1],
  [1000, "mr", 1, 1],
  [2200, "lc", 4, 2],
  [2250, "lr", 4, 2],
];

export const FACTS = {
  width: 5,
  height: 3,
  mines: 2,
  rows: ROWS,
  bbbv: 3,
  openings: 2,
  islands: 1,
  result: "won",
  seconds: 2.25,
  solvedBbbv: 3,
  clicks: { left: 2, right: 1, chord: 1 },
  effectiveClicks: { left: 2, right: 1, chord: 1 },
};

/** The facts of what `readSource` reads, less the format. */
export function factsIn(data, name?) {
  const { format: _, ...facts } = factsOf(readSource(data, name));
  return facts;
}

export function assertRefused(data, words, name?) {
  assertThrows(() => readSource(data, name), Error, words);
}

export const utf8 = (text) => new TextEncoder().encode(text);

/** Joins numbers, texts and lists of them into bytes. */
export const bytes = (...parts) =>
  Uint8Array.from(
    parts.flat(Infinity).flatMap((part) =>
      typeof part === "number"
        ? [part]
        : [...typeof part === "string" ? utf8(part) : part]
    ),
  );

const u16 = (value) => [value >> 8 & 255, value & 255];
const u24 = (value) => [value >> 16, ...u16(value)];
const u32 = (value) => [0, ...u24(value)];
const zeros = (length) => Array(length).fill(0);
const pixels = (size = 16) =>
  EVENTS.map(([ms, action, x, y]) => [ms, action, x * size + 9, y * size + 9]);
const codeOf = (action) => "mv lc lr rc rr mc mr".indexOf(action) / 3 + 1;
const points = (base) =>
  mineCellsOf(LAYOUT).map((at) => [at % 5 + base, Math.floor(at / 5) + base]);
const boardBlock = (base) => [5, 3, 0, 2, points(base)];

export const mbf = () => bytes(boardBlock(0));

export function avf({ player = PLAYER, marks = false } = {}) {
  const codes = { mv: 1, lc: 3, lr: 21, rc: 9, rr: 145, mc: 33, mr: 65 };
  const records = pixels().map(([ms, action, x, y]) => {
    const second = Math.floor(ms / 1000) + 1;
    return [codes[action], 0, second, x, ms % 1000 / 10, 0, 0, y];
  });
  return bytes(
    [52, 9, 9, 9, 9, 6, 4, 2, 0, 2, points(1).map(([x, y]) => [y, x])],
    ["[x", marks ? 17 : 127, 7, "[3|W5H3M2|1.2.2020.1:2:3:4|B3T3,25]"],
    [200, 3, 7, 1, 99, records, zeros(8), "12cs=", Array(17).fill(13)],
    ["RealTime: 2.25\r", player, "\rMinesweeper Arbiter 0.52.3"],
  );
}

/** `flags` are columns and rows. `end` is 15 if lost, 16 if won, else 17. */
export function rmv(
  {
    version = 2,
    player = PLAYER,
    mode = 0,
    end = 16,
    flags = [],
    utf8Flag = [],
  } = {},
) {
  const isOld = version === 1;
  const [dx, dy] = isOld ? [12, 56] : [0, 0];
  const events = pixels(isOld ? 16 : 24).slice(1).map(([ms, action, x, y]) => [
    [codeOf(action), u24(ms), 0, u16(x + dx), u16(y + dy)],
    isOld ? [0, u32(5), 9, 1, 1] : [28, 0, 0x11],
  ]);
  const sections = [
    isOld && ["\n3BV:3#\n"],
    ["Viennasweeper"],
    [u16(1), bytes(player).length, player],
    [u32(0), boardBlock(0)],
    flags.length > 0 ? [u16(flags.length), flags] : [],
    [0, 0, mode, 3, isOld ? utf8Flag : [3, 0, 24]],
    !isOld && [u16(0)],
    [events, end, u24(2250), zeros(5)],
    ["checksum"],
  ].filter(Boolean).map((section) => bytes(section));
  const sizes = sections.map(({ length }, i) => (i === 6 ? u32 : u16)(length));
  return bytes(
    "*rmv",
    u16(version),
    isOld ? [] : [1, 5],
    u32(0),
    sizes,
    sections,
  );
}

export function evf(
  { version = 4, player = PLAYER, mode = 0, transcoded = false } = {},
) {
  const head = [
    [version, transcoded ? 0x88 : 0x80, version < 3 ? [] : 0],
    [3, 5, u16(2), 20, u16(mode), u16(3)],
  ];
  const bitmap = [0x80, 0x04];
  const events = pixels(20);
  if (version < 4) {
    return bytes(
      [
        head,
        u24(2250),
        "program\0",
        player,
        zeros(version < 2 ? 6 : 7),
        bitmap,
      ],
      events.map((
        [ms, action, x, y],
      ) => [codeOf(action), u24(ms + 70), u16(x), u16(y)]),
      version % 2 ? [0, zeros(32)] : 255,
    );
  }
  const records = events.map(([ms, action, x, y], i) => {
    const [lastMs, , lastX, lastY] = events[i - 1] ?? [0, "", 0, 0];
    return [
      255,
      u16(ms - lastMs),
      codeOf(action),
      0,
      u16(x - lastX),
      u16(y - lastY),
    ];
  });
  const skipped = [81, 0, 118, 0, 1, 1, 200, 0, u16(1e4), zeros(8)];
  return bytes(
    [head, u32(2250), "XX", zeros(16), "program\0"],
    [transcoded ? "converter\0gbk\0" : [], player, zeros(3), u16(2), "id"],
    [bitmap, u16(1), "metric\0", skipped, 201, 0, u16(1e4), "text\0"],
    [records, 0, u16(3), "sum"],
  );
}

/** Each event as the time, the position and the bits of the buttons held. */
function mvfSamples(bits) {
  return pixels().map(([ms, action, x, y]) => {
    return { ms, x, y, held: action[1] === "c" ? bits[action[0]] : 0 };
  });
}

/** `year` is the copyright's last digit, or absent for the unsigned form. */
export function mvf({ year, player = PLAYER }) {
  const isWide = year === "6" || year === "7";
  // The digits that key 0 gives, which set the order of the bits.
  const digits = "380567696129367697868270826879547629329264647766";
  const order = [...digits.slice(0, isWide ? 48 : 40)]
    .map((digit, at) => [digit, at]).sort(([a], [b]) => a - b);
  const samples = mvfSamples({ r: 1, m: 2, l: 4 }).map(({ ms, x, y, held }) => {
    const plain = held +
      (isWide
        ? (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14 + ms * 2 ** 25
        : y * 2 ** 3 + x * 2 ** 12 + ms % 1000 / 10 * 2 ** 21 +
          Math.floor(ms / 1000) * 2 ** 28);
    const sample = zeros(order.length / 8);
    order.forEach(([, at], bit) => {
      sample[at >> 3] |= Math.floor(plain / 2 ** bit) % 2 << at % 8;
    });
    return sample;
  });
  return bytes(
    year ? [0x11, 0x4d, zeros(25), year, zeros(isWide ? 43 : 46)] : zeros(7),
    [zeros(9), zeros(isWide ? 3 : 13), 0, boardBlock(1)],
    [bytes(player).length, player, u16(0), u24(samples.length), samples],
  );
}

/** `trailer` is what follows the time. */
export function oldMvf(trailer = [PLAYER.padEnd(100), Array(22).fill(200)]) {
  const samples = mvfSamples({ l: 1, m: 2, r: 4 }).slice(0, -1)
    .map(({ ms, x, y, held }) => {
      return [Math.floor(ms / 1000), ms % 1000 / 10, held, u16(x), u16(y), 0];
    });
  return bytes(boardBlock(0), 0, 0, samples, u16(2), 25, trailer);
}

/** `events` are rows like those of `EVENTS`. */
export function rawvf({ header = [], rows = ROWS, events = EVENTS } = {}) {
  return [
    "RawVF_Version: Rev6",
    ...header,
    `Player: ${PLAYER}`,
    `Width: ${rows[0].length}`,
    `Height: ${rows.length}`,
    `Mines: ${board(...rows).mines}`,
    "Board:",
    ...rows.map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...events.map(([ms, action, x, y]) =>
      `${(ms / 1000).toFixed(3)} ${action} (${x * 16 + 9} ${y * 16 + 9})`
    ),
    "",
  ].join("\n");
}

/** Every kind of replay file, by a name with its extension. */
export const REPLAYS = {
  "arbiter.avf": avf(),
  "1.rmv": rmv({ version: 1 }),
  "2.rmv": rmv(),
  ...Object.fromEntries(
    [0, 1, 2, 3, 4].map((version) => [`${version}.evf`, evf({ version })]),
  ),
  "transcoded.evf": evf({ transcoded: true }),
  ...Object.fromEntries(
    ["5", "6", "7", "8", ""].map((year) => [`year${year}.mvf`, mvf({ year })]),
  ),
  "0.96.mvf": oldMvf(),
  "0.76.mvf": oldMvf([PLAYER.padEnd(100), "0123456789"]),
  "text.rawvf": utf8(rawvf()),
};

/** An EVFS set of 259 restarts and then a win, which long checksums take past 16 MiB. */
export function largeSet() {
  const { recording } = readSource(evf());
  const restart = (count) =>
    writeSource({
      recording: { ...recording, moves: recording.moves.slice(0, count) },
    }, "evf");
  const files = [
    ...Array.from({ length: 259 }, (_, at) => restart(at % 3)),
    evf(),
  ];
  const checksum = new Uint8Array(0xffff).fill(1);
  return Buffer.concat([
    bytes(0, u16(checksum.length)),
    ...files.flatMap((
      file,
    ) => [bytes("game\0", u32(file.length), file), checksum]),
  ]);
}
