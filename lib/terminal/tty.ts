import { cursorHide, cursorShow } from "@cliffy/ansi/ansi-escapes";
import type { Size } from "../engine/grid.ts";
import type { Keyboard } from "./input/stdin_adapter.ts";
import { writeAll } from "./output.ts";

const ALTERNATE_SCREEN = "\x1b[?1049";
const WRAP = "\x1b[?7";
/** Clicks, drags, their SGR encoding, and bracketed paste. */
const INPUT_MODES = [1000, 1002, 1006, 2004].map((mode) => `\x1b[?${mode}`);

const ENTER = `${ALTERNATE_SCREEN}h${cursorHide}${WRAP}l` +
  INPUT_MODES.map((mode) => `${mode}h`).join("");
const LEAVE = INPUT_MODES.map((mode) => `${mode}l`).join("") +
  `\x1b[0m${WRAP}h${cursorShow}${ALTERNATE_SCREEN}l`;

const USUAL_SIZE: Size = { width: 80, height: 24 };

export function hasTerminal(keyboard: Keyboard = Deno.stdin): boolean {
  return keyboard.isTerminal() && Deno.stdout.isTerminal();
}

/** Once standard input has brought a board, the keys come from the terminal itself. */
export function reopenKeyboard(): Keyboard {
  try {
    return Deno.openSync("/dev/tty");
  } catch {
    // There is no terminal, as `hasTerminal` will say.
    return Deno.stdin;
  }
}

/** The terminal, taken over for the game and handed back as it was. */
export class Tty {
  #setRaw: Keyboard["setRaw"];
  #isEntered = false;

  constructor(keyboard: Keyboard) {
    this.#setRaw = keyboard.setRaw.bind(keyboard);
  }

  get isEntered(): boolean {
    return this.#isEntered;
  }

  get size(): Size {
    const { columns, rows } = Deno.consoleSize();
    return columns && rows ? { width: columns, height: rows } : USUAL_SIZE;
  }

  write(text: string): void {
    writeAll(Deno.stdout, text);
  }

  enter(): void {
    this.#isEntered = true;
    this.#setRaw(true);
    this.write(ENTER);
  }

  leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    for (const step of [() => this.write(LEAVE), () => this.#setRaw(false)]) {
      try {
        step();
      } catch {
        // After a hang-up there is no terminal left to restore.
      }
    }
  }
}

/** A shell reports a program that a signal ended as 128 plus its number. */
export const SIGNAL_STATUS = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
};

/** Calls `stop` with the exit status when a signal asks the program to end. */
export function onStopSignal(stop: (status: number) => void): void {
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => stop(status));
  }
}
