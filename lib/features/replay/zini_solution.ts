import type { Draft } from "../../base/message.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { showsZini, speedWords } from "../../controller/parts/speed.ts";
import type { Scene } from "../../controller/view.ts";
import { STANDARD_RULES } from "../../engine/game.ts";
import type { Cell, Size } from "../../engine/grid.ts";
import { levelOf } from "../../engine/levels.ts";
import { ziniMoves } from "../../engine/zini.ts";
import type { Source } from "../../formats/source.ts";
import { say } from "./en.ts";
import { REPLAY_KEYS } from "./keys.ts";
import { Replay } from "./replay.ts";

const STEP_MS = 400;

/** The rest of a replay's actions judge or take up a game, and this is none. */
// deno-fmt-ignore
const WATCHING: readonly Action[] = [
  "pause", "step", "step-back", "rewind", "skip", "start", "end",
  "slower", "faster", "back",
];

/** Plays the ZiNi solution of a replay's board, and closes to that replay. */
class ZiniSolution implements Activity {
  readonly keys = REPLAY_KEYS;
  readonly source: Source;
  #host: Host;
  #origin: Replay;
  #solution: Replay;

  constructor(host: Host, origin: Replay) {
    const { layout } = origin.source.recording;
    const moves = ziniMoves(layout)
      .map((move, at) => ({ ...move, ms: at * STEP_MS }));
    const recording = { layout, rules: STANDARD_RULES, moves };
    this.source = { format: "game", layout };
    this.#host = host;
    this.#origin = origin;
    this.#solution = new Replay(host, { ...this.source, recording }, "");
    this.#solution.handle("pause");
  }

  get size(): Size {
    return this.#solution.size;
  }

  get cursor(): Cell {
    return this.#solution.cursor;
  }

  set cursor(_: Cell) {}

  handle(action: Action): boolean {
    if (action === "back") this.#host.showActivity(this.#origin);
    else if (WATCHING.includes(action)) this.#solution.handle(action);
    return action === "back";
  }

  seek(ms: number): void {
    this.#solution.seek(ms);
  }

  setVisible(isVisible: boolean): void {
    this.#solution.setVisible(isVisible);
  }

  scene(): Draft<Scene> {
    const scene = this.#solution.scene();
    const { layout, moves } = this.#solution.source.recording;
    return {
      ...scene,
      title: say.ziniTitle(common.level(levelOf(layout))),
      headline: undefined,
      message: say.aboutZini,
      // Its clock is made up, so only the count of its clicks means anything.
      figures: [[speedWords.clicks, `${moves.length}`]],
      figuresSoFar: undefined,
      details: undefined,
      gameId: undefined,
      linkId: undefined,
      buttons: scene.buttons.filter(({ action }) => WATCHING.includes(action)),
    };
  }
}

export function showZiniSolution(host: Host): void {
  const origin = host.activity();
  if (!(origin instanceof Replay) || !showsZini(origin.source.recording)) {
    return;
  }
  origin.setVisible(false);
  host.showActivity(new ZiniSolution(host, origin));
}
