import type { Message } from "../base/message.ts";
import { dayOf } from "../base/wording.ts";
import type { PointerPath, Recording } from "../engine/recording.ts";
import { contentsOf, type Source } from "../formats/contents.ts";
import { decodeGameId } from "../formats/game_id.ts";
import { type Damage, OutOfReach } from "./archive.ts";
import type { Bests, BestsTable } from "./bests.ts";
import { CLAIMED_NAMES, withLaterFacts } from "./claims.ts";
import { isOwn, isRanked } from "./counting.ts";
import { dailyResults, streaksOf } from "./daily_results.ts";
import type { Documents } from "./documents.ts";
import { say } from "./en/history.ts";
import { REPLAYS, RESULTS, type StoredReplay } from "./entries.ts";
import type { Filing, FinishedGame } from "./filing.ts";
import { FinishedGames } from "./finished_games.ts";
import { type Loss, lossOf } from "./loss.ts";
import { migrate, type OnMoving } from "./migration.ts";
import type { PlayerData } from "./player_data.ts";
import { type Filter, latestFirst, select, type Sort } from "./query.ts";
import { DELETIONS, doubtBests, forgetDays, rebuildBests } from "./recount.ts";
import { groupOf, type Result } from "./results.ts";
import type { SavedGames } from "./saved_games.ts";
import { type Records, recordsOf } from "./statistics.ts";
import { countsIn, mouseOf, withPath } from "./stored_mouse.ts";

/** Returns a game of the history as a source, with all that is known of it. */
function sourceOfGame(result: Result, replay: StoredReplay): Source {
  const { mode, isAssisted, isKnown, isImported, player } = result;
  // A file's date says when its game began.
  const began = new Date(
    result.beganAt ?? Math.max(0, result.finishedAt - result.ms),
  );
  return {
    format: "json",
    ...contentsOf(withPath(replay)),
    ...countsIn(replay),
    conditions: { mode, isAssisted, isKnown },
    date: isImported ? result.date : began.toISOString(),
    player,
    isOwn: isOwn(result) && !result.isPractice,
    level: result.level,
    dealt: result.dealt ? decodeGameId(result.dealt).layout : undefined,
  };
}

/** Reads and changes the finished games. Starting and playing never load it. */
export class History {
  readonly stored: FinishedGames;
  readonly bests: Bests;
  onMoving?: OnMoving;
  #changes = 0;
  #isMigrated = false;
  #lastRead?: Readonly<{ results: readonly Result[]; changes: number }>;
  /** What the last reading found of the games that damage has hit. */
  #left: FinishedGame[] = [];
  #hasFailed = false;
  #toldTrouble?: string;
  #documents: Documents;
  #games: SavedGames;
  #filing: Filing;

  constructor({ documents, games, bests, filing }: PlayerData) {
    this.#documents = documents;
    this.#games = games;
    this.#filing = filing;
    this.bests = bests;
    this.stored = new FinishedGames(documents, filing);
  }

  /** Goes up when this window imports or claims games, and when any deletes some. */
  get changes(): number {
    return this.#changes + this.#documents.get(DELETIONS).count;
  }

  /** Whether the readings so far have missed any game, or any part of one. */
  get isIncomplete(): boolean {
    return this.#hasFailed || !!(this.stored.problem || this.loss());
  }

  /** Returns what the readings so far lack, with the unreadable texts in `more` folders. */
  loss(...more: string[]): Loss | undefined {
    const count = this.#documents.countUnreadable(RESULTS, REPLAYS, ...more);
    return lossOf(this.stored.damage, this.#left, count);
  }

  /** Returns those of `results` that damage has hit, as they are now. */
  harmedAmong(
    results: readonly Result[],
    { harmed }: Damage,
  ): Promise<FinishedGame[]> {
    return this.games(results.filter(({ id }) => harmed.has(id)));
  }

  /** What to say of a history that is damaged or out of reach. */
  get trouble(): Message | undefined {
    const { problem, damage } = this.stored;
    if (problem) return say.leftOut(problem);
    return damage && say.damaged(damage.place, this.loss());
  }

  /** Adds many games, or rejects. */
  async addAll(games: readonly FinishedGame[]): Promise<void> {
    await this.stored.add(games);
    this.#changes++;
    const results = games.map(({ result }) => result);
    this.bests.raise(withLaterFacts(results, this.#documents));
  }

  /** Gives a game that was filed here the path of its pointer. It warns if storage fails. */
  addPath(id: string, path: PointerPath): Promise<void> {
    const filing = this.#filing;
    return filing.done = filing.done.then(async () => {
      const [replay] = await this.stored.replays([id]);
      const mouse = replay &&
        mouseOf({ recording: { ...replay.recording, path } });
      if (mouse) await this.stored.setMouse(new Map([[id, mouse]]));
    }).catch((error) => filing.report(error));
  }

  /** Deletes games, with the records and the daily results that they set, or rejects. */
  remove(results: readonly Result[]): Promise<void> {
    return this.#remove(results.map(({ id }) => id), results.map(groupOf));
  }

  /**
   * Deletes the games of a level, or of all. Its records and daily results go
   * too, even those whose games went before.
   */
  async startAfresh(results: readonly Result[], level?: string): Promise<void> {
    const groups = Object.keys(this.bests.table)
      .filter((group) => !level || group.startsWith(`${level} `));
    const days = !level || level === "daily"
      ? Object.values(dailyResults(this.#documents))
      : [];
    // Another window may have finished a daily since `results` were read.
    const stored = new Set((await this.asStored()).map(({ id }) => id));
    const { problem, damage } = this.stored;
    if (problem) throw new OutOfReach(problem);
    if (damage) throw new OutOfReach(this.trouble!);
    const gone = [...results, ...days.filter(({ id }) => !stored.has(id))];
    await this.#remove(gone.map(({ id }) => id), groups);
  }

  /** Makes the games imported under some names the player's own, or not. */
  setClaimed(some: readonly string[], isClaimed: boolean): Promise<void> {
    this.#documents.update(CLAIMED_NAMES, ({ names }) => ({
      names: [
        ...names.filter((it) => !some.includes(it)),
        ...isClaimed ? some : [],
      ],
    }));
    return this.recount();
  }

  /** Works the records out again, as games came or changed hands. */
  async recount(): Promise<void> {
    this.#changes++;
    doubtBests(this.#documents, []);
    await this.#rebuildBests();
  }

  /** Does a rebuild that is due, and returns the records as they were before a game. */
  async upgradeBests(game: Result): Promise<BestsTable> {
    await this.#orWarn(this.#rebuildBests(game));
    const { table } = this.bests;
    this.bests.raise([game]);
    return table;
  }

  /** Returns every result as it is stored, latest first, or rejects. */
  async asStored(): Promise<Result[]> {
    // This files any game that ended just before a crash.
    this.#games.recent();
    await this.#filing.done;
    const { stored } = this;
    const read = this.#isMigrated
      ? stored.resultsIn(await stored.entries())
      : await migrate(stored, this.onMoving);
    const { problem, damage } = stored;
    // Games that had to wait in the store move at a later reading.
    this.#isMigrated = !problem && !damage;
    const results = this.#withUnfiled(read.map(stored.withStyle));
    if (damage) this.#left = await this.harmedAmong(results, damage);
    return results;
  }

  /** Returns every result with what it counts for now, latest first, or rejects. */
  async all(): Promise<Result[]> {
    const { changes } = this;
    const results = withLaterFacts(await this.asStored(), this.#documents);
    this.#lastRead = { results, changes };
    return results;
  }

  /** Returns the results that fit a filter. It warns if storage fails or is damaged. */
  async find(
    filter: Filter = {},
    sort?: Sort,
    warn = this.#warnOnce,
  ): Promise<Result[]> {
    const results = await this.#orWarn(this.all()) ?? this.#withUnfiled([]);
    const { trouble } = this;
    if (trouble) warn(trouble);
    return select(results, filter, sort);
  }

  /**
   * Returns the statistics of some results. It also mends the summary of the
   * records, which may have been lost.
   */
  summarise(results: readonly Result[], date: number): Records {
    if (results.length > 0) this.bests.raise(results);
    const days = dailyResults(this.#documents);
    return recordsOf(results, streaksOf(days, dayOf(date)));
  }

  /**
   * Returns the player's other wins at the level, mode and 3BV of a win, quickest
   * first. There is no answer if the win can set no record, or games may be missing.
   */
  async winsLike(win: Result): Promise<Result[] | undefined> {
    if (!isRanked(win)) return;
    const { id, level, mode, bbbv } = win;
    const alike = await this.find({
      level,
      mode,
      bbbv: [bbbv, bbbv],
      own: true,
    }, "time");
    if (this.isIncomplete) return;
    return alike.filter((it) => isRanked(it) && it.id !== id);
  }

  /** Returns results with their recordings, or rejects. */
  async games(results: readonly Result[]): Promise<FinishedGame[]> {
    const stored = await this.stored.replays(results.map(({ id }) => id));
    return results.map((result, at) =>
      this.#filing.unfiled.get(result.id) ?? { result, ...stored[at] }
    );
  }

  /** Returns the recordings that can be read, without paths. If storage fails, it warns. */
  async recordings(ids: readonly string[]): Promise<(Recording | undefined)[]> {
    return (await this.#replays(ids)).map((replay) => replay?.recording);
  }

  /** Returns a game as a source, if it has a replay. */
  async sourceOf(result: Result): Promise<Source | undefined> {
    const [replay] = await this.#replays([result.id]);
    return replay && sourceOfGame(result, replay);
  }

  /** Returns the result that has an id, if there is one. */
  async result(id: string): Promise<Result | undefined> {
    const isWanted = (result: Result): boolean => result.id === id;
    const { results = [], changes } = this.#lastRead ?? {};
    const known = changes === this.changes ? results : [];
    return known.find(isWanted) ?? (await this.find()).find(isWanted);
  }

  async #remove(gone: string[], groups: readonly string[]): Promise<void> {
    const documents = this.#documents;
    const ids = new Set(gone);
    await this.#filing.done;
    await this.stored.remove(ids);
    doubtBests(documents, groups);
    for (const id of ids) this.#filing.unfiled.delete(id);
    if (Object.values(dailyResults(documents)).some(({ id }) => ids.has(id))) {
      forgetDays(documents, ids, await this.asStored());
    }
    documents.update(DELETIONS, (it) => ({ ...it, count: it.count + 1 }));
    await this.#rebuildBests();
  }

  async #replays(
    ids: readonly string[],
  ): Promise<(StoredReplay | undefined)[]> {
    await this.#filing.done;
    const stored = await this.#orWarn(this.stored.replays(ids)) ?? [];
    return ids.map((id, at) => stored[at] ?? this.#filing.unfiled.get(id));
  }

  /** After a reading that lacks games, the rebuild stays due. */
  async #rebuildBests(except?: Result): Promise<void> {
    const results = (await this.all()).filter(({ id }) => id !== except?.id);
    const { problem, damage } = this.stored;
    if (problem || damage && this.loss()) this.bests.raise(results);
    else rebuildBests(this.#documents, results);
  }

  /** A game is stored twice if a kill or another window repeats a step. */
  #withUnfiled(results: Result[]): Result[] {
    for (const { result } of this.#filing.unfiled.values()) {
      results.push(result);
    }
    return results.sort(latestFirst)
      .filter(({ id }, at) => id !== results[at - 1]?.id);
  }

  #warnOnce = (trouble: Message): void => {
    const told = JSON.stringify(trouble);
    if (told !== this.#toldTrouble) this.#documents.warn(trouble);
    this.#toldTrouble = told;
  };

  #orWarn<T>(reading: Promise<T>): Promise<T | void> {
    return reading.catch((error) => {
      this.#hasFailed = true;
      if (error instanceof OutOfReach) this.#documents.warn(error.reason);
      else this.#documents.reportFailure(error);
    });
  }
}

const OPENED = new WeakMap<PlayerData, History>();

/** Returns the one reader of a player's history. */
export function historyOf(data: PlayerData): History {
  if (!OPENED.has(data)) OPENED.set(data, new History(data));
  return OPENED.get(data)!;
}
