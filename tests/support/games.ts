import { Game, STANDARD_RULES } from "../../lib/engine/game.ts";
import { levelOf, LEVELS } from "../../lib/engine/levels.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { encodeRecording } from "../../lib/formats/own_replay.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { deal } from "../../lib/generator/deal.ts";
import { historyOf } from "../../lib/storage/history.ts";
import { PlayerData } from "../../lib/storage/player_data.ts";
import { measureRun } from "../../lib/storage/results.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { worded } from "../../lib/base/message.ts";

const FIRST_DATE = Date.UTC(2024, 0, 1, 12);
const HOUR_MS = 3_600_000;

/**
 * Game `n` of a made-up player, who opens the safe cells in reading order. With
 * `loseAfter` they hit a mine after that many, and with `flags` they flag one.
 */
export function recordingOf(n, options = {}) {
  const { board = LEVELS.beginner, loseAfter, flags, paceMs = 300 } = options;
  const layout = deal({
    ...board,
    mode: "random",
    firstClick: "opening",
    seed: `game ${n}`,
    start: 0,
  });
  const random = seededRandom(`pace ${n}`);
  const game = new Game(layout);
  const moves = [];
  let ms = 0;
  const play = (kind, cell) => {
    if (!game.play({ kind, cell })) return;
    moves.push({ kind, cell, ms });
    ms += Math.round(paceMs * (0.5 + random()));
  };
  for (const [cell, isMined] of layout.mined.entries()) {
    if (moves.length === loseAfter) play("open", layout.mined.indexOf(1));
    if (!isMined) play("open", cell);
    if (flags && cell === 0) play("flag", layout.mined.lastIndexOf(1));
  }
  return { layout, rules: STANDARD_RULES, moves };
}

/** Game `n` as the bytes of a replay file, dated an hour after the one before. */
export function replayFile(n, { format = "evf", player, ...options } = {}) {
  const date = new Date(FIRST_DATE + n * HOUR_MS).toISOString();
  const recording = recordingOf(n, options);
  return writeSource({ format, recording, date, player }, format);
}

/** A file in memory, ready to import. */
export function inputFile(name, data) {
  const bytes = typeof data === "string"
    ? new TextEncoder().encode(data)
    : data;
  return {
    name,
    modifiedAt: () => FIRST_DATE,
    read: (start, length) =>
      Promise.resolve(bytes.subarray(start, start + length)),
  };
}

/** The two entries in which format 1 kept a recording as game `n`. */
export function format1Entries(n, recording = recordingOf(n)) {
  const finishedAt = FIRST_DATE + n * HOUR_MS / 10;
  const id = `${finishedAt}-g${n}`;
  const { style: _, ...run } = measureRun(recording);
  const result = {
    version: 1,
    id,
    finishedAt,
    level: levelOf(recording.layout),
    mode: "random",
    ...run,
    isAssisted: false,
    isKnown: false,
  };
  return [
    [`results/${id}`, JSON.stringify(result)],
    [`replays/${id}`, JSON.stringify(encodeRecording(recording))],
  ];
}

/** Writes entries as format 1's files, and returns their size in bytes. */
export function writeEntries(home, entries) {
  let bytes = 0;
  for (const folder of ["results", "replays"]) {
    Deno.mkdirSync(`${home}/${folder}`, { recursive: true });
  }
  for (const [key, text] of entries) {
    Deno.writeTextFileSync(`${home}/${key}.json`, text);
    bytes += text.length;
  }
  return bytes;
}

/** Game `n` as one that was played here. */
export function playedGame(n, options = {}) {
  const { recording = recordingOf(n, options) } = options;
  const { version: _, ...result } = JSON.parse(
    format1Entries(n, recording)[0][1],
  );
  return { result: { ...result, ...measureRun(recording) }, recording };
}

/** A window on stored data, which collects its `warnings`. */
export function openData({ store = memoryStore(), archive } = {}) {
  const warnings = [];
  const warn = (message) => warnings.push(worded(message));
  const data = new PlayerData({ store, archive, now: () => 0, warn });
  return Object.assign(data, { warnings, history: historyOf(data) });
}
