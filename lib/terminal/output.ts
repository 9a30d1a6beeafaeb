import { type Phrase, worded } from "../base/message.ts";
import { plainText } from "../formats/plain_text.ts";

type Stream = Pick<typeof Deno.stdout, "writeSync">;

const encoder = new TextEncoder();
const PROGRESS_EVERY_MS = 200;

let isProgressShown = false;
let progressAt = performance.now();

/** Writes all of `text`, which one `writeSync` need not do. */
export function writeAll(stream: Stream, text: string): void {
  const bytes = encoder.encode(text);
  for (let at = 0; at < bytes.length;) {
    at += stream.writeSync(bytes.subarray(at));
  }
}

/** Prints results. */
export function print(...lines: string[]): void {
  endProgress();
  writeAll(Deno.stdout, `${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Prints a message, which may quote the player's text, as one plain line. */
export function complain(message: Phrase): void {
  endProgress();
  writeAll(Deno.stderr, `minesweeper: ${plainText(worded(message))}\n`);
}

/** Shows how far long work has come, where someone is watching. */
export function showProgress(message: Phrase): void {
  if (performance.now() - progressAt < PROGRESS_EVERY_MS) return;
  progressAt = performance.now();
  if (!Deno.stderr.isTerminal()) return;
  isProgressShown = true;
  writeAll(Deno.stderr, `\r${worded(message)}`);
}

function endProgress(): void {
  if (isProgressShown) writeAll(Deno.stderr, "\r\x1b[K");
  isProgressShown = false;
}
