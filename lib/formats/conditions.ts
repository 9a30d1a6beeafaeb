import { refuseRule } from "./refusal.ts";

/** What sets a game apart from an ordinary one, besides its rules. */
export type Conditions = Readonly<{
  /** How its mines were laid. The default is `random`. */
  mode?: "random" | "no-guess" | "fair";
  /** Whether the player had help, such as a hint or an undo. */
  isAssisted?: boolean;
  /** Whether the board could be known in advance. */
  isKnown?: boolean;
}>;

/** A file's one word for the conditions of its game. */
type FileMode = Readonly<{
  conditions: Conditions;
  /** The numbers of EVF and RMV. The first is the one that we write. */
  numbers: readonly number[];
  /** The name that we write in RAWVF. */
  name: string;
  /** The names that programs write in RAWVF. */
  names: RegExp;
}>;

/** Where several hold, the first is written: it is what a ranking must know. */
const FILE_MODES: readonly FileMode[] = [{
  conditions: { isAssisted: true },
  numbers: [2],
  // The usual name is "Cheat", but flop-player will not open such a file.
  name: "Assisted",
  names: /cheat|assisted/i,
}, {
  conditions: { isKnown: true },
  numbers: [1],
  name: "UPK",
  names: /\bupk\b/i,
}, {
  conditions: { mode: "no-guess" },
  numbers: [5, 6, 7, 8],
  name: "No-guess",
  names: /no.?guess|\bng\b/i,
}, {
  conditions: { mode: "fair" },
  numbers: [10, 9],
  name: "Fair",
  names: /\b(fair|lucky)\b/i,
}];

const STANDARD = { numbers: [0], name: "Classic" };
/** The modes from this number on change what a click does. */
const FIRST_OTHER_RULE = 11;
const OTHER_RULES = [
  "recursive chord",
  "recursive flag",
  "recursive chord and flag",
];
const NO_RULES = 65535;

/** Reads the mode of EVF or RMV, and refuses one in which a click does more. */
export function conditionsOfNumber(
  what: string,
  mode: number,
): Conditions | undefined {
  if (mode < FIRST_OTHER_RULE) {
    return FILE_MODES.find(({ numbers }) => numbers.includes(mode))?.conditions;
  }
  // Each of the other rules comes a second time, on a no-guess board.
  const rule = [...OTHER_RULES, ...OTHER_RULES][mode - FIRST_OTHER_RULE];
  refuseRule(what, mode === NO_RULES ? "no rules" : rule ?? `mode ${mode}`);
}

/** Reads the mode of RAWVF. */
export function conditionsOfName(name: string): Conditions | undefined {
  return FILE_MODES.find(({ names }) => names.test(name))?.conditions;
}

/** Returns the mode to write for a game. */
export function fileModeOf(
  { isAssisted, isKnown, mode }: Conditions = {},
): Pick<FileMode, "numbers" | "name"> {
  return FILE_MODES.find(({ conditions }) =>
    conditions.isAssisted && isAssisted || conditions.isKnown && isKnown ||
    conditions.mode && conditions.mode === mode
  ) ?? STANDARD;
}
