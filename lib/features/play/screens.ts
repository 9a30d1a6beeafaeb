import {
  type Draft,
  type Message,
  MessageRefusal,
  sentences,
} from "../../base/message.ts";
import "../../coach/en.ts";
import { fairSteps } from "../../coach/fair_hint.ts";
import { isMistake } from "../../coach/judge.ts";
import type { Note } from "../../coach/note.ts";
import type { CommandOf } from "../../controller/commands.ts";
import type { Host } from "../../controller/host.ts";
import { givenBoard } from "../../controller/parts/given_board.ts";
import { speedFigures } from "../../controller/parts/speed.ts";
import { checkSize } from "../../engine/grid.ts";
import { copyPosition, type Position } from "../../engine/position.ts";
import { positionIn } from "../../formats/contents.ts";
import type { Verdict } from "../../solver/judge_move.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { COURSE } from "../course/entry.ts";
import { EDITOR } from "../editor/entry.ts";
import { startRace } from "../race/entry.ts";
import { REPLAY } from "../replay/entry.ts";
import { say } from "./en.ts";
import { PLAY_JOBS, titledOf } from "./entry.ts";
import { startGiven } from "./given_games.ts";
import { openUnfinishedGames } from "./unfinished_games.ts";

export { fairSteps, speedFigures, startGiven };

export const SCREENS = { games: openUnfinishedGames };

/** Opens a board, position or replay, by default in the way that suits it. */
export function receive(
  host: Host,
  { source, as, move }: CommandOf<"load">,
): void {
  const { layout, recording } = source;
  const position = positionIn(source);
  const spec = layout ?? position;
  if (!spec) throw new MessageRefusal(say.noBoard);
  checkSize(spec, host.platform.maxSide);
  if (as === "race" || source.msToBeat) startRace(host, source);
  else if (recording && as !== "play") {
    host.use(
      REPLAY,
      ({ openReplay }) =>
        openReplay(host, { ...source, recording }, as === "review", move),
    );
  } else if (position && !layout && as !== "play") {
    host.use(
      EDITOR,
      ({ openPosition }) => openPosition(host, position, source),
    );
  } else {
    startGiven(host, {
      ...givenBoard(source, host.settings()),
      // The board of someone else's game is not for the player's record.
      isPractice: recording && !source.isOwn,
    });
  }
}

/** Why a guess lost a fair game. A forced one loses only past the solver's budget. */
const FAIR_LOSS: Partial<Record<Verdict, Message>> = {
  "needless-guess": say.onlyForcedSpared,
  "forced-guess": say.tooTangledToSpare,
};

/** Judges a lost game's last move. A loss that `isNew` also feeds the drills. */
export function judgeLoss(
  host: Host,
  { game, moves, start, isPractice }: Attempt,
  isNew: boolean,
  then: (pages: Draft<Note>[], before: Position) => void,
): void {
  const move = moves.at(-1)!;
  game.undo();
  const before = copyPosition(game.position);
  game.play(move);
  host.work(
    PLAY_JOBS.explainMove,
    [before, move, true, game.layout],
    (judgement) => {
      const { verdict, headline, explanation } = judgement;
      const text = sentences(
        headline.text,
        start.board.mode === "fair" && FAIR_LOSS[verdict],
      );
      then([{ ...headline, text }, ...explanation], before);
      if (!isNew || !isMistake(judgement)) return;
      const titled = titledOf(start, { isPractice });
      host.use(
        COURSE,
        ({ keepMistake }) =>
          keepMistake(host, titled, before, move.cell, judgement),
      );
    },
  );
}
