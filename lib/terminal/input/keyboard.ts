import { InputDecoder, type InputEvent } from "./decoder.ts";
import { type Keyboard, readText } from "./stdin_adapter.ts";

/** How long to wait for the rest. A paste can stall; an Escape must be quick. */
const PATIENCE_MS = { escape: 50, sequence: 1000 };

/** What follows the ESC of a sequence. */
const SEQUENCE_START = /^[[\]OP^_X\\]/;

/** Reads keys and the mouse. What arrives together is handed on together. */
export function listen(
  keyboard: Keyboard,
  onEvents: (events: InputEvent[]) => void,
  onEnd: () => void,
): void {
  const decoder = new InputDecoder();
  let text = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const decode = (): void => {
    clearTimeout(timer);
    // Alt with a letter comes in one piece, so this is Escape and then a key.
    const isAfterEscape = decoder.waitingFor === "escape" &&
      !SEQUENCE_START.test(text);
    const events = [
      ...isAfterEscape ? decoder.flush() : [],
      ...decoder.push(text),
    ];
    text = "";
    onEvents(events);
    const { waitingFor } = decoder;
    if (!waitingFor) return;
    timer = setTimeout(
      () => onEvents(decoder.flush()),
      PATIENCE_MS[waitingFor],
    );
  };
  const gather = (piece: string): void => {
    if (text === "") queueMicrotask(decode);
    text += piece;
  };
  readText(keyboard, gather, onEnd);
}
