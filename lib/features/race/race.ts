import { clamp } from "../../base/clamp.ts";
import {
  type Draft,
  type Message,
  type Phrase,
  sentences,
} from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import { Playback } from "../../controller/parts/playback.ts";
import type { Gauge } from "../../controller/view.ts";
import { countClicks, totalOf } from "../../engine/clicks.ts";
import { difficultyOf, shownBbbv } from "../../engine/difficulty.ts";
import type { Recording } from "../../engine/recording.ts";
import { decodeRecording } from "../../formats/own_replay.ts";
import type { Attempt } from "../../storage/attempt.ts";

import { whereTheTimeWent } from "./comparison.ts";
import { say, type Who } from "./en.ts";

/** The gauge is full at a lead of this share of the whole race. */
const FULL_LEAD = 0.2;

/** Follows an attempt and its rival on the attempt's clock. */
export class Race {
  #attempt: Attempt;
  #who: Who;
  #rivalMs: number;
  #bbbv: number;
  #recording?: Recording;
  #playback?: Playback;
  #hasRivalWon: boolean;

  constructor(attempt: Attempt) {
    const { ms, replay, ...who } = attempt.start.rival!;
    this.#attempt = attempt;
    this.#who = who;
    this.#rivalMs = ms;
    this.#bbbv = difficultyOf(attempt.recording.layout).bbbv;
    this.#recording = replay && decodeRecording(replay);
    this.#playback = this.#recording && new Playback(this.#recording, () => 0);
    this.#hasRivalWon = (this.#playback?.game.status ?? "won") === "won";
  }

  get gauge(): Draft<Gauge> {
    const { clock: { ms }, game, isTouched, isAssisted } = this.#attempt;
    if (game.status === "won" && isAssisted) {
      return { text: say.finishedWithHelp, lead: 0 };
    }
    if (game.status === "won" && this.#hasRivalWon) {
      return gaugeOf(this.#rivalMs - ms, this.#rivalMs, common.seconds);
    }
    if (ms === 0 && !isTouched) {
      const text = this.#hasRivalWon
        ? say.toBeat(this.#rivalMs)
        : say.against(this.#who);
      return { text, lead: 0 };
    }
    const lead = shownBbbv(game.position) - this.#rivalBbbv(ms);
    return gaugeOf(lead, this.#bbbv, String);
  }

  /** The rival's run, to stand beside the player's figures. */
  get figure(): Draft<Figure> {
    const ms = this.#rivalMs;
    if (!this.#recording) return [say.timeToBeat, common.seconds(ms)];
    const { clicks } = countClicks(this.#recording);
    return [say.rival, say.run(ms, totalOf(clicks))];
  }

  /** Compares the two runs, once the player has won. */
  get comparison(): Message {
    const [who, { isAssisted, clock, recording }] = [this.#who, this.#attempt];
    const lead = this.#rivalMs - clock.ms;
    if (isAssisted) return say.hadHelp(who);
    if (!this.#hasRivalWon) return say.clearedAlone(who);
    if (lead === 0) return say.tied(who);
    return sentences(
      lead > 0 ? say.beat(who, lead) : say.slower(who, -lead),
      this.#recording && whereTheTimeWent(recording, this.#recording),
    );
  }

  /** A rival of whom only the time is known goes on evenly from the first open. */
  #rivalBbbv(ms: number): number {
    if (!this.#playback) {
      return 1 + Math.floor((this.#bbbv - 1) * Math.min(1, ms / this.#rivalMs));
    }
    this.#playback.seek(ms);
    return shownBbbv(this.#playback.game.position);
  }
}

function gaugeOf(
  lead: number,
  whole: number,
  phrase: (amount: number) => Phrase,
): Draft<Gauge> {
  if (lead === 0) return { text: say.even, lead };
  const amount = phrase(Math.abs(lead));
  return {
    text: lead > 0 ? say.ahead(amount) : say.behind(amount),
    lead: clamp(lead / (whole * FULL_LEAD), -1, 1),
  };
}
