import { type Message, sentences } from "../../base/message.ts";
import { isMistake } from "../../coach/judge.ts";
import type { Host } from "../../controller/host.ts";
import { Pager } from "../../controller/parts/coaching.ts";
import { copyPosition, type Position } from "../../engine/position.ts";
import type { Verdict } from "../../solver/judge_move.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { COURSE } from "../course/entry.ts";
import { PLAY_JOBS, titledOf } from "./entry.ts";
import { say } from "./screens_en.ts";

export type JudgedLoss = Readonly<{
  /** The verdict, and then its explanation. */
  pager: Pager;
  /** The position that the explanation is about. */
  before: Position;
  wasForced: boolean;
}>;

/** Why a guess lost a fair game. A forced one loses only past the solver's budget. */
const FAIR_LOSS: Partial<Record<Verdict, Message>> = {
  "needless-guess": say.onlyForcedSpared,
  "forced-guess": say.tooTangledToSpare,
};

/** Judges a lost game's last move. A loss that `isNew` also feeds the drills. */
export function judgeLoss(
  host: Host,
  { game, moves, start, isPractice, dealt }: Attempt,
  isNew: boolean,
  then: (loss: JudgedLoss) => void,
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
        dealt && say.strictLoss,
      );
      const pager = new Pager([{ ...headline, text }, ...explanation]);
      then({ pager, before, wasForced: verdict === "forced-guess" });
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
