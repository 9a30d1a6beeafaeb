/**
 * What a sign usually means. `unopened` may be a covered cell, a flag or a
 * mine, and `empty` an open zero, a safe cell or a covered one.
 */
export type Habit = "covered" | "flag" | "mine" | "unopened" | "empty";

/** The sign of a cell that is written as a space, or left empty in a table. */
export const BLANK = " ";

/** Programs write 9 or -1 for a mine, 10 for a covered cell and 11 for a flag. */
const SIGNS: Readonly<Record<Habit, readonly string[]>> = {
  covered: [..."hue#@■█▓▒▇▆◼◾🟦🟩"],
  flag: [..."fp!⚑⚐🚩🏴⛳▶►", "11"],
  mine: [..."*m✱✹💣💥●9", "-1"],
  unopened: [..."x×✗❌?❓", "10"],
  // The likeliest to be an open zero come first.
  empty: [BLANK, ...".·•_-ob"],
};

const HABITS = new Map(
  Object.entries(SIGNS).flatMap(([habit, signs]) =>
    signs.map((sign) => [sign, habit as Habit])
  ),
);

/** Takes a sign in lower case. One that is doubled, like `##`, counts as single. */
export function habitOf(sign: string): Habit | undefined {
  return HABITS.get(sign) ?? HABITS.get(sign[0] === sign[1] ? sign[0] : "");
}

export function isNumber(sign: string): boolean {
  return /^[0-8]$/.test(sign);
}

/** How likely a sign is to be an open zero: 0 if it never is. */
export function zeroRank(sign: string): number {
  if (habitOf(sign) === "empty") {
    return SIGNS.empty.length + 2 - SIGNS.empty.indexOf(sign[0]);
  }
  if (!habitOf(sign)) return 2;
  return "🟦🟩".includes(sign) ? 1 : 0;
}

/** How likely a sign is to be the mine, on a board with one other sign. */
export function mineRank(sign: string): number {
  if (sign === BLANK || sign === "0") return 0;
  const ranks = { empty: 1, covered: 2, flag: 2, unopened: 3, mine: 4 };
  return ranks[habitOf(sign) ?? "covered"];
}
