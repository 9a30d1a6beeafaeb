import { clamp } from "../../base/clamp.ts";
import type { Draft } from "../../base/message.ts";
import { counted, type Figure, secondsText } from "../../base/wording.ts";
import { Playback } from "../../controller/parts/playback.ts";
import type { Gauge } from "../../controller/view.ts";
import { countClicks, totalOf } from "../../engine/clicks.ts";
import { difficultyOf, shownBbbv } from "../../engine/difficulty.ts";
import type { Recording } from "../../engine/recording.ts";
import { decodeRecording } from "../../formats/own_replay.ts";
import type { Attempt } from "../../storage/attempt.ts";
import type { Rival } from "../../storage/rival.ts";
import { whereTheTimeWent } from "./comparison.ts";

/** The gauge is full at a lead of this share of the whole race. */
const FULL_LEAD = 0.2;

/** Follows an attempt and its rival on the attempt's clock. */
export class Race {
  #attempt: Attempt;
  #rival: Rival;
  #bbbv: number;
  #recording?: Recording;
  #playback?: Playback;
  #hasRivalWon: boolean;

  constructor(attempt: Attempt, rival: Rival) {
    this.#attempt = attempt;
    this.#rival = rival;
    this.#bbbv = difficultyOf(attempt.recording.layout).bbbv;
    this.#recording = rival.replay && decodeRecording(rival.replay);
    this.#playback = this.#recording && new Playback(this.#recording, () => 0);
    this.#hasRivalWon = (this.#playback?.game.status ?? "won") === "won";
  }

  get gauge(): Gauge {
    const { clock: { ms }, game, isTouched, isAssisted } = this.#attempt;
    if (game.status === "won" && isAssisted) {
      return { text: "Finished with help", lead: 0 };
    }
    if (game.status === "won" && this.#hasRivalWon) {
      return gaugeOf(this.#rival.ms - ms, this.#rival.ms, secondsText);
    }
    if (ms === 0 && !isTouched) return { text: this.#goal, lead: 0 };
    const lead = shownBbbv(game.position) - this.#rivalBbbv(ms);
    return gaugeOf(lead, this.#bbbv, String);
  }

  /** The rival's run, to stand beside the player's figures. */
  get figure(): Draft<Figure> {
    const time = secondsText(this.#rival.ms);
    if (!this.#recording) return ["Time to beat", time];
    const clicks = counted(
      totalOf(countClicks(this.#recording).clicks),
      "click",
    );
    return ["Rival", `${time}, ${clicks}`];
  }

  /** Compares the two runs, once the player has won. */
  get comparison(): string {
    const { name, ms } = this.#rival;
    const lead = ms - this.#attempt.clock.ms;
    if (this.#attempt.isAssisted) {
      return `You had help, so this run does not count against ${name}.`;
    }
    if (!this.#hasRivalWon) return `You cleared the board, unlike ${name}.`;
    if (lead === 0) return `You tied with ${name}.`;
    const result = lead > 0
      ? `You beat ${name} by ${secondsText(lead)}.`
      : `You were ${secondsText(-lead)} slower than ${name}.`;
    if (!this.#recording) return result;
    return `${result} ${
      whereTheTimeWent(this.#attempt.recording, this.#recording)
    }`;
  }

  get #goal(): string {
    const { name, ms } = this.#rival;
    return this.#hasRivalWon ? `${secondsText(ms)} to beat` : `Against ${name}`;
  }

  /** A rival of whom only the time is known goes on evenly from the first open. */
  #rivalBbbv(ms: number): number {
    if (!this.#playback) {
      return 1 +
        Math.floor((this.#bbbv - 1) * Math.min(1, ms / this.#rival.ms));
    }
    this.#playback.seek(ms);
    return shownBbbv(this.#playback.game.position);
  }
}

function gaugeOf(
  lead: number,
  whole: number,
  amountText: (amount: number) => string,
): Gauge {
  if (lead === 0) return { text: "Neither is ahead", lead };
  const amount = amountText(Math.abs(lead));
  return {
    text: lead > 0 ? `Ahead by ${amount}` : `Behind by ${amount}`,
    lead: clamp(lead / (whole * FULL_LEAD), -1, 1),
  };
}
