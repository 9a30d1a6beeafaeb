import { MessageRefusal } from "../base/message.ts";
import { totalOf } from "../engine/clicks.ts";
import { Game } from "../engine/game.ts";
import { levelOf } from "../engine/levels.ts";
import { playOut, type Recording } from "../engine/recording.ts";
import { encodeGameId } from "../formats/game_id.ts";
import type { Source } from "../formats/source.ts";
import { dayOfBoard } from "./daily_boards.ts";
import { digestOf } from "./digest.ts";
import type { Documents } from "./documents.ts";
import { say } from "./en/history.ts";
import { RESULT } from "./entries.ts";
import type { FinishedGame } from "./filing.ts";
import { measureRun } from "./results.ts";
import { mouseOf } from "./stored_mouse.ts";

/**
 * Names a game by its board, and by where and when cells were opened. Those are
 * the same in every format, so a converted replay is not taken for a new game.
 */
export function importedIdOf({ layout, rules, moves }: Recording): string {
  const game = new Game(layout, rules);
  const opens = moves.filter((move) => {
    const { score } = game;
    return game.play(move) && (game.score > score || game.isOver);
  }).map(({ cell, ms }) => `${cell} ${Math.round(ms)}`);
  return `import-${digestOf(`${encodeGameId(layout)} ${opens}`)}`;
}

/** Returns a replay as a game of the history. `undatedAt` stands in for a date. */
export function importedGameOf(
  source: Source,
  undatedAt: () => number,
  documents: Documents,
): FinishedGame {
  const { recording, clicks, date, player, conditions = {} } = source;
  if (!recording) throw new MessageRefusal(say.noMoves);
  const run = measureRun(recording);
  if (!run.won && !playOut(recording).isOver) {
    throw new MessageRefusal(say.notFinished);
  }
  const { mode = "random", isAssisted = false, isKnown = false } = conditions;
  const finishedAt = date
    ? Date.parse(date)
    : Math.max(0, Math.round(undatedAt()));
  // The download of a daily says that its board was known, or that it had help.
  const isDaily = (isKnown || isAssisted) &&
    dayOfBoard(recording.layout, documents, finishedAt);
  return {
    // A batch of whole paths would fill the memory.
    recording: { ...recording, path: undefined },
    mouse: mouseOf(source, run.clicks),
    result: RESULT.check({
      id: importedIdOf(recording),
      finishedAt,
      ...isDaily
        ? { level: "daily", mode: "no-guess", isPractice: true }
        : { level: levelOf(recording.layout), mode },
      ...run,
      clicks: clicks ? totalOf(clicks) : run.clicks,
      isAssisted,
      isKnown,
      isImported: true,
      date,
      player,
    }),
  };
}
