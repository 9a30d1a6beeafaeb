import { InputDecoder, type InputEvent } from "./decoder.ts";
import { type Keyboard, readText } from "./stdin_adapter.ts";

/** How long to wait for the rest. A paste can stall; an Escape must be quick. */
const PATIENCE_MS = { escape: 50, sequence: 1000 };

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
  const gather = (piece: string): void => {
    if (text === "") queueMicrotask(decode);
    text += piece;
  };
  readText(keyboard, gather, onEnd);
}
