import { isMistake } from "../../coach/judge.ts";
import type { Verdict } from "../../coach/review.ts";
import { copyPosition, type Position } from "../../engine/position.ts";
import type { Attempt } from "../../storage/attempt.ts";
import type { Host } from "../../controller/host.ts";
import { keepMistake } from "../course/mistake.ts";
import { Pager } from "../../controller/parts/coaching.ts";
import { titleOf } from "./title.ts";

/** Why a guess lost a fair game. A forced one can only past the solver's budget. */
const FAIR_LOSS: Partial<Record<Verdict, string>> = {
  "needless-guess": "Fair mode spares only a forced guess.",
  "forced-guess":
    "Fair mode cannot spare a guess in a position too tangled to count.",
};

/** The verdict on a loss and then its explanation, with the board it is about. */
export type LossVerdict = Readonly<{ pager: Pager; before: Position }>;

/** Judges a lost game's last move. A loss that `isNew` also feeds the drills. */
export function judgeLoss(
  host: Host,
  { game, moves, start, isPractice }: Attempt,
  isNew: boolean,
  then: (verdict: LossVerdict) => void,
): void {
  const move = moves.at(-1)!;
  game.undo();
  const before = copyPosition(game.position);
  game.play(move);
  host.work("explainMove", [before, move, true, game.layout], (judgement) => {
    const { verdict, headline, explanation } = judgement;
    const why = start.board.mode === "fair" && FAIR_LOSS[verdict];
    const text = why ? `${headline.text} ${why}` : headline.text;
    then({ pager: new Pager([{ ...headline, text }, ...explanation]), before });
    if (isNew && isMistake(judgement)) {
      keepMistake(
        host,
        titleOf({ start, isPractice }),
        before,
        move.cell,
        judgement,
      );
    }
  });
}
