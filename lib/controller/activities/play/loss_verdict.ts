import { afterMiss } from "../../../coach/drill_kinds.ts";
import { copyPosition, type Position } from "../../../engine/position.ts";
import type { Attempt } from "../../../storage/attempt.ts";
import type { Host } from "../../host.ts";
import { updateProgress } from "../drill_progress.ts";
import { Pager } from "../pager.ts";

const FAIR_LOSS = "Fair mode spares a guess only once no safe cell is left";

/** The verdict on a loss and then its explanation, with the board it is about. */
export type LossVerdict = Readonly<{ pager: Pager; before: Position }>;

/** Judges a lost game's last move. A loss that `isNew` also feeds the drills. */
export function judgeLoss(
  host: Host,
  { game, moves, start }: Attempt,
  isNew: boolean,
  then: (verdict: LossVerdict) => void,
): void {
  const move = moves.at(-1)!;
  game.undo();
  const before = copyPosition(game.position);
  game.play(move);
  host.work("explainMove", [before, move, true, game.layout], (judgement) => {
    const { verdict, headline, explanation, missed } = judgement;
    const text = start.board.mode === "fair" && verdict === "forced-guess"
      ? `${headline.text}. ${FAIR_LOSS}`
      : headline.text;
    then({ pager: new Pager([{ ...headline, text }, ...explanation]), before });
    if (missed && isNew) {
      updateProgress(host.data.documents, (it) => afterMiss(it, missed));
    }
  });
}
