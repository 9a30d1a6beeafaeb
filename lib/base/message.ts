import { RangeRefusal } from "./refusal.ts";
import { messageOf } from "./wording.ts";

/** Something to tell the player, as data. It can cross to a worker. */
export type Message = Readonly<
  { messageId: string; args?: readonly unknown[] }
>;

/** A message, or text that no language changes, such as a name or a number. */
export type Phrase = string | Message;

/** These fields hold no words, and some are large. */
const WORDLESS = [
  "command",
  "board",
  "picture",
  "timeline",
  "shortcuts",
  "gameId",
  "linkId",
] as const;

/** A value with a phrase wherever it will have text. */
export type Draft<T> = T extends string ? string extends T ? Phrase : T
  : T extends Uint8Array ? T
  : T extends object ? {
      [Field in keyof T]: Field extends typeof WORDLESS[number] ? T[Field]
        : Draft<T[Field]>;
    }
  : T;

/** A part of a board, or the way from one cell to another. */
export type Direction = Readonly<{
  across: "left" | "centre" | "right";
  down: "top" | "centre" | "bottom";
}>;

const TURNED = {
  across: { top: "left", centre: "centre", bottom: "right" },
  down: { left: "top", centre: "centre", right: "bottom" },
} as const;

/** One language's wording of some messages. A phrase in an argument arrives as text. */
export type Catalogue = Readonly<
  Record<string, string | ((...args: never[]) => string)>
>;

/** For each entry of a catalogue, its message or the function that makes it. */
export type Messages<Entries extends Catalogue> = {
  readonly [Id in keyof Entries]: Entries[Id] extends
    (...args: infer Args) => string
    ? (...args: { [At in keyof Args]: Draft<Args[At]> }) => Message
    : Message;
};

/** By message id. A catalogue is added as its module loads. */
const WORDINGS = new Map<string, Catalogue[string]>();

/** Adds an English catalogue, and returns its messages. */
export function catalogue<Entries extends Catalogue>(
  name: string,
  english: Entries,
): Messages<Entries> {
  return Object.fromEntries(
    Object.entries(english).map(([id, wording]) => {
      const messageId = `${name}/${id}`;
      WORDINGS.set(messageId, wording);
      const withArgs = (...args: unknown[]): Message => ({ messageId, args });
      return [id, typeof wording === "string" ? { messageId } : withArgs];
    }),
  ) as Messages<Entries>;
}

/**
 * Returns a draft with each message put into words. If the board `isTurned`
 * on its diagonal, so is each direction.
 */
export function worded(draft: Phrase, isTurned?: boolean): string;
export function worded<T>(draft: Draft<T>, isTurned?: boolean): T;
export function worded(draft: unknown, isTurned = false): unknown {
  const word = (part: unknown): unknown => worded<unknown>(part, isTurned);
  if (Array.isArray(draft)) return draft.map(word);
  if (draft?.constructor !== Object) return draft;
  const { messageId, args = [], across, down } = draft as Partial<
    Message & Direction
  >;
  if (messageId) {
    const wording = WORDINGS.get(messageId);
    if (wording === undefined) {
      throw new TypeError(`No catalogue has ${messageId}`);
    }
    return typeof wording === "string"
      ? wording
      : wording(...word(args) as never[]);
  }
  if (isTurned && across && down) {
    return { across: TURNED.across[down], down: TURNED.down[across] };
  }
  const value: Record<string, unknown> = { ...draft };
  for (const field in value) {
    if (typeof value[field] !== "object") continue;
    if (!WORDLESS.some((it) => it === field)) value[field] = word(value[field]);
  }
  return value;
}

const JOINTS = catalogue("joint", {
  sentences: (parts: string[]): string => parts.join(" "),
  commas: (parts: string[]): string => parts.join(", "),
});

type Part = Phrase | false | 0 | undefined;

function present(parts: readonly Part[]): Phrase[] {
  return parts.filter((part) => !!part) as Phrase[];
}

/** Puts whole sentences one after another, and leaves out those that do not apply. */
export function sentences(...parts: Part[]): Message {
  return JOINTS.sentences(present(parts));
}

/** Lists short facts, as in "Expert, no-guess, assisted". */
export function facts(...parts: Part[]): Message {
  return JOINTS.commas(present(parts));
}

/** A refusal whose reason is a message. As an error, it speaks English. */
export class MessageRefusal extends RangeRefusal {
  readonly reason: Message;

  constructor(reason: Message) {
    super(worded(reason));
    this.reason = reason;
  }
}

/** Returns what to tell the player of an error. */
export function phraseOf(error: unknown): Phrase {
  return error instanceof MessageRefusal ? error.reason : messageOf(error);
}
