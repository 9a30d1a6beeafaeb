// A player of the controller who goes by proof, or who gambles on purpose.
import { decodeGameId } from "../../lib/formats/game_id.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { storedGame } from "./controller.ts";

const analysisOf = (player) => analyze(player.controller.source.position);

/** Opens proved cells, one a second, until the game ends or `moves` are made. */
export function clear(player, beforeMove = () => {}, moves = Infinity) {
  for (let left = moves; left > 0 && player.view.status === "playing"; left--) {
    beforeMove();
    player.wait(1000);
    player.open(analysisOf(player).safe[0]);
  }
}

/** Opens a cell that has no mine, though nothing proves it. */
export function guessNeedlessly(player) {
  const { layout: dealt } = decodeGameId(storedGame(player.store).layout);
  const cell = analysisOf(player).mineProbability
    .findIndex((risk, at) => risk > 0 && !dealt.mined[at]);
  player.open(cell);
  return { cell, dealt };
}
