// deno-lint-ignore-file no-control-regex

export type ClickButton = "left" | "middle" | "right";

/** A mouse report, with its column and row from 0. */
export type MouseReport = Readonly<{
  type: "press" | "release" | "drag";
  /** The oldest encoding does not say which button was released. */
  button?: ClickButton;
  hasModifier: boolean;
  x: number;
  y: number;
}>;

/** A key is named as in `KeyboardEvent.key`, after any `Ctrl+`, `Alt+` or `Shift+`. */
export type InputEvent =
  | Readonly<{ type: "key"; key: string }>
  | Readonly<{ type: "paste"; text: string }>
  | Readonly<{ type: "wheel"; dx: number; dy: number }>
  | MouseReport;

const ESC = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

/** The rest of a paste is dropped. */
const LONGEST_PASTE = 1000;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x7f": "Backspace",
  "\x03": "Ctrl+c",
  "\x0c": "Ctrl+l",
  "\x1a": "Ctrl+z",
  [ESC]: "Escape",
};

/** Names the ends of sequences F1, F2 and so on. */
function functionKeys(ends: readonly string[]): Record<string, string> {
  return Object.fromEntries(ends.map((end, at) => [end, `F${at + 1}`]));
}

const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  "A": "ArrowUp",
  "B": "ArrowDown",
  "C": "ArrowRight",
  "D": "ArrowLeft",
  "H": "Home",
  "F": "End",
  "1~": "Home",
  "7~": "Home",
  "4~": "End",
  "8~": "End",
  "5~": "PageUp",
  "6~": "PageDown",
  "2~": "Insert",
  "3~": "Delete",
  "Z": "Shift+Tab",
  ...functionKeys(["P", "Q", "R", "S"]),
  ...functionKeys(["[A", "[B", "[C", "[D", "[E"]),
  ...functionKeys(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code) => `${code}~`),
  ),
};

/** The three kinds of sequence with a known end: old mouse, Linux F-key, CSI or SS3. */
const WHOLE =
  /\x1b(?:\[M[^]{3}|\[\[[@-~]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~])/y;
/** The start of one of those. More may come, unless a stray byte broke it off. */
const BEGUN = /\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*)/y;
/** A terminal's answer in words, such as its title, which must not run as keys. */
const STRING_START = /\x1b[\]P^_X]/y;
const STRING_END = /\x07|\x1b\\|(?=\x1b[^\\])|(?=\x03)/g;

/** A character that a key can type. With Alt, an ESC comes before it. */
const TYPED = /(\x1b?)([^\p{C}\ufffd\u{10000}-\u{10ffff}])/uy;

const BUTTONS = ["left", "middle", "right"] as const;
/** The bits of a mouse report's code. */
const SHIFT = 4;
const ALT = 8;
const CTRL = 16;
const MOTION = 32;
const WHEEL = 64;

function mouseEvent(
  code: number,
  column: number,
  row: number,
  isRelease: boolean,
): InputEvent | undefined {
  if (code >= 2 * WHEEL) return;
  if (code & WHEEL) {
    const step = code & 1 ? 1 : -1;
    const isSideways = code & (2 | SHIFT | ALT);
    if (isRelease) return;
    return {
      type: "wheel",
      dx: isSideways ? step : 0,
      dy: isSideways ? 0 : step,
    };
  }
  const button = BUTTONS.at(code & 3);
  const change = isRelease || !button ? "release" : "press";
  return {
    type: code & MOTION ? "drag" : change,
    button,
    hasModifier: (code & (ALT | CTRL)) !== 0,
    x: column - 1,
    y: row - 1,
  };
}

function sequenceEvent(sequence: string): InputEvent | undefined {
  const body = sequence.slice(1);
  if (body === "OM") return { type: "key", key: "Enter" };
  if (body.startsWith("[M")) {
    const [code, x, y] = [2, 3, 4].map((at) => body.charCodeAt(at) - 32);
    return code < 0 ? undefined : mouseEvent(code, x, y, false);
  }
  const mouse = /^\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])$/.exec(body);
  if (mouse) {
    return mouseEvent(+mouse[1], +mouse[2], +mouse[3], mouse[4] === "m");
  }
  const [, number, modifier, last] = /^.(\d*)(?:;(\d+))?(\[?.)$/.exec(body) ??
    [];
  const key = SEQUENCE_KEYS[last === "~" ? number + last : last];
  if (!key) return;
  const isShifted = modifier === "2" && key.startsWith("Arrow");
  return { type: "key", key: isShifted ? `Shift+${key}` : key };
}

/** Turns a terminal's input into events, however it is split into pieces. */
export class InputDecoder {
  #pending = "";

  /** What the input has stopped in the middle of, if anything. */
  get waitingFor(): "escape" | "sequence" | undefined {
    if (this.#pending === "") return undefined;
    return this.#pending === ESC ? "escape" : "sequence";
  }

  push(text: string): InputEvent[] {
    const input = this.#pending + text;
    const events: InputEvent[] = [];
    this.#pending = "";
    for (let at = 0; at < input.length;) at = this.#read(input, at, events);
    return events;
  }

  /** Gives up waiting: a lone ESC was the Escape key, and the rest is dropped. */
  flush(): InputEvent[] {
    const isEscape = this.#pending === ESC;
    this.#pending = "";
    return isEscape ? [{ type: "key", key: "Escape" }] : [];
  }

  /** Reads one key or sequence, and returns where the next begins. */
  #read(input: string, at: number, events: InputEvent[]): number {
    const match = (pattern: RegExp, from = at): RegExpExecArray | null => {
      pattern.lastIndex = from;
      return pattern.exec(input);
    };
    const wait = (pending: string): number => {
      this.#pending = pending;
      return input.length;
    };
    if (input.startsWith(PASTE_START, at)) {
      const body = at + PASTE_START.length;
      const end = input.indexOf(PASTE_END, body);
      const pasted = input.slice(body, end < 0 ? undefined : end);
      const text = pasted.slice(0, LONGEST_PASTE);
      if (end < 0) {
        const tail = pasted.slice(LONGEST_PASTE).slice(-PASTE_END.length);
        return wait(PASTE_START + text + tail);
      }
      events.push({ type: "paste", text });
      return end + PASTE_END.length;
    }
    if (match(STRING_START)) {
      const end = match(STRING_END, at + 2);
      if (end) return end.index + end[0].length;
      return wait(input.slice(at, at + 2) + input.slice(at + 2).slice(-1));
    }
    const whole = match(WHOLE)?.[0];
    if (whole) {
      const event = sequenceEvent(whole);
      if (event) events.push(event);
      return at + whole.length;
    }
    const begun = match(BEGUN)?.[0];
    const next = at + (begun?.length ?? 1);
    if (input[at] === ESC && next === input.length) {
      return wait(input.slice(at));
    }
    if (begun) return next;
    const [typed, alt, character] = match(TYPED) ?? [];
    if (typed) {
      events.push({ type: "key", key: alt ? `Alt+${character}` : character });
      return at + typed.length;
    }
    const key = CONTROL_KEYS[input[at]];
    if (key) events.push({ type: "key", key });
    return next;
  }
}
