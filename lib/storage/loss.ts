import { checkShape, isCount, isFlag } from "../base/shape.ts";
import { counted, listed, plural } from "../base/wording.ts";

/** What a game has lost: all of it, its replay, or what only its result said. */
export type Harm = "game" | "replay" | "result";

/** What damage to an archive has cost. */
export type Damage = Readonly<{
  /** Where the archive is, for a message about it. */
  place: string;
  /** By the game's id. */
  harmed: ReadonlyMap<string, Harm>;
  /** So much is gone that there may have been games of which nothing is left. */
  isUncounted: boolean;
}>;

/** What a history or a backup lacks. */
export type Loss = Readonly<
  Record<Harm, number> & { unreadable: number; isUncounted: boolean }
>;

export function checkLoss(value: unknown): Loss {
  return checkShape<Loss>(value, {
    game: isCount,
    replay: isCount,
    result: isCount,
    unreadable: isCount,
    isUncounted: isFlag,
  });
}

/** Returns nothing if nothing is lost. `unreadable` counts stored texts. */
export function lossOf(
  damage: Omit<Damage, "place"> | undefined,
  unreadable: number,
): Loss | undefined {
  const counts = { game: 0, replay: 0, result: 0 };
  for (const harm of damage?.harmed.values() ?? []) counts[harm]++;
  const loss = { ...counts, unreadable, isUncounted: !!damage?.isUncounted };
  if (Object.values(loss).some(Boolean)) return loss;
}

/** Names what is lacking, as in "3 games and the replays of 2 games". */
export function lossText(
  { game, replay, result, unreadable, isUncounted }: Loss,
): string {
  const games = (count: number): string => counted(count, "game");
  const partOf = (count: number, part: string): string =>
    `the ${plural(count, part)} of ${games(count)}`;
  const unknown = game
    ? `at least ${games(game)}`
    : "an unknown number of games";
  return listed(
    [
      isUncounted ? unknown : game && games(game),
      replay && partOf(replay, "replay"),
      result && `${partOf(result, "result")} (rebuilt as practice)`,
      unreadable && `${counted(unreadable, "stored item")} that cannot be read`,
    ].filter((part) => typeof part === "string"),
  );
}
