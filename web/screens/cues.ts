/// <reference lib="dom" />
import type { Cue } from "../../lib/controller/platform.ts";
import type { Settings } from "../../lib/controller/settings.ts";

/** A note in semitones above the A of 440 Hz, when it starts, and how long it rings. */
type Tone = readonly [pitch: number, startSeconds: number, seconds: number];

/** All are in C major, so that quick moves never clash. */
const TUNES: Readonly<Record<Cue, readonly Tone[]>> = {
  open: [[3, 0, 0.09]],
  flood: [[3, 0, 0.12], [7, 0.05, 0.12], [10, 0.1, 0.22]],
  flag: [[10, 0, 0.07], [15, 0.05, 0.12]],
  unflag: [[15, 0, 0.07], [10, 0.05, 0.12]],
  won: [[3, 0, 0.3], [7, 0.1, 0.3], [10, 0.2, 0.3], [15, 0.3, 0.9]],
  lost: [[-5, 0, 0.3], [-9, 0.14, 0.3], [-12, 0.28, 0.8]],
};

/** Milliseconds of buzz and of rest, in turn. */
const BUZZES: Readonly<Partial<Record<Cue, number[]>>> = {
  flag: [25],
  unflag: [12],
  won: [40, 60, 40, 60, 90],
  lost: [220],
};

/** Four notes at once stay well below clipping. */
const VOLUME = 0.14;
/** A note that started at full volume would click. */
const ATTACK_SECONDS = 0.006;

let audio: AudioContext | undefined;

function play(tune: readonly Tone[]): void {
  const context = audio ??= new AudioContext();
  // A browser suspends it while the tab is hidden, or until the first gesture.
  context.resume();
  for (const [pitch, startSeconds, seconds] of tune) {
    const start = context.currentTime + startSeconds;
    const frequency = 440 * 2 ** (pitch / 12);
    const voice = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(VOLUME / 1000, start + seconds);
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
}

export function cue(
  name: Cue,
  { sound, vibration }: Pick<Settings, "sound" | "vibration">,
): void {
  const buzz = BUZZES[name];
  if (sound) play(TUNES[name]);
  if (vibration && buzz) navigator.vibrate?.(buzz);
}

/** Gives a sample of whichever has just been turned on. */
export function previewCues(before: Settings, now: Settings): void {
  cue("flag", {
    sound: now.sound && !before.sound,
    vibration: now.vibration && !before.vibration,
  });
}
