import { keypress } from "@cliffy/keypress";
import { InputDecoder, type InputEvent } from "./decoder.ts";

const ESC = 0x1b;
/** Stands in for an ESC on its way through `keypress`. No key is bound to it. */
const ESC_STAND_IN = 0x1e;

/** How long to wait for the rest. A paste can stall; an Escape must be quick. */
const PATIENCE_MS = { escape: 50, sequence: 1000 };

/**
 * Mends two things that `keypress` does to its reads. It drops a whole read
 * that ends in two ESCs, and it reports the end of input as endless NULs.
 */
function guardReads(onEnd: () => void): void {
  const read = Deno.stdin.read.bind(Deno.stdin);
  Deno.stdin.read = async (buffer) => {
    const count = await read(buffer).catch(() => null);
    if (count === null) {
      onEnd();
      return new Promise(() => {});
    }
    for (let at = 1; at < count; at++) {
      const isPair = buffer[at - 1] === ESC && buffer[at] === ESC;
      if (isPair) buffer[at - 1] = ESC_STAND_IN;
    }
    return count;
  };
}

/**
 * Reads keys and the mouse. `keypress` parses 8 bytes at a time, and so cuts
 * sequences apart: its events serve only as a source of text for our decoder.
 */
export function listen(
  onEvents: (events: InputEvent[]) => void,
  onEnd: () => void,
): void {
  const decoder = new InputDecoder();
  let text = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const decode = (): void => {
    clearTimeout(timer);
    const events = decoder.push(text);
    text = "";
    onEvents(events);
    const { waitingFor } = decoder;
    if (!waitingFor) return;
    timer = setTimeout(
      () => onEvents(decoder.flush()),
      PATIENCE_MS[waitingFor],
    );
  };
  guardReads(onEnd);
  keypress().addEventListener("keydown", ({ sequence = "" }) => {
    if (text === "") queueMicrotask(decode);
    text += sequence.replace(/undefined$/, "").replaceAll(
      String.fromCharCode(ESC_STAND_IN),
      String.fromCharCode(ESC),
    );
  });
}
