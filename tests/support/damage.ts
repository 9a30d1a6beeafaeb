import { DatabaseSync } from "node:sqlite";
import { backupDocuments } from "../../lib/features/list.ts";
import { writeBackup } from "../../lib/storage/backup.ts";
import { fileStore } from "../../lib/terminal/file_store.ts";
import { sqliteArchive } from "../../lib/terminal/sqlite_archive.ts";
import { openData, playedGame, recordingOf } from "./games.ts";

export const BLOCK = 4096;

export const fileIn = (home) => `${home}/history.sqlite`;

export const openHome = (home) =>
  openData({ store: fileStore(home), archive: sqliteArchive(home) });

const RECORDINGS = [0, 1, 2].map((n) =>
  recordingOf(n, { loseAfter: n === 2 ? 3 : undefined, flags: n === 1 })
);

/** What a replay's moves do not say. */
const CONDITIONS = [
  {},
  { isAssisted: true },
  { level: "daily", mode: "no-guess" },
  { isPractice: true, isKnown: true },
  { isImported: true, player: '王 {"x"}', date: "2020-02-02T10:00:00" },
];

export function variedGame(n) {
  const { result, recording } = playedGame(n, { recording: RECORDINGS[n % 3] });
  return { result: { ...result, ...CONDITIONS[n % 5] }, recording };
}

/** Stores games in one pack, but for the last two. */
export async function fillHome(home, count) {
  const games = Array.from({ length: count }, (_, n) => variedGame(n));
  const { history } = openHome(home);
  await history.addAll(games.slice(0, -2));
  for (const game of games.slice(-2)) await history.addAll([game]);
  return games;
}

export function runSql(home, sql) {
  const database = new DatabaseSync(fileIn(home));
  database.exec(sql);
  database.close();
}

/** Leaves replays as the release before `facts` stored them. */
export const forgetFacts = (home, where = "true") =>
  runSql(
    home,
    `UPDATE texts SET text = json_remove(text, '$.facts') WHERE ${where}; VACUUM`,
  );

/** Zeroes the block in which some text last stands: an earlier copy may be stale. */
export function zeroBlockAt(home, text) {
  const bytes = Deno.readFileSync(fileIn(home));
  const at = new TextDecoder("latin1").decode(bytes).lastIndexOf(text);
  if (at < 0) throw new Error(`The file does not hold ${text}`);
  const start = at - at % BLOCK;
  Deno.writeFileSync(fileIn(home), bytes.fill(0, start, start + BLOCK));
  return bytes;
}

export async function backupText(data) {
  const pieces = writeBackup(data, await backupDocuments(), () => {});
  return (await Array.fromAsync(pieces)).join("");
}

export const gamesIn = (backup) =>
  backup.split("\n").filter((line) => line.startsWith('{"result"'))
    .map((line) => JSON.parse(line));
