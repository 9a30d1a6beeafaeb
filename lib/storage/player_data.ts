import type { Phrase } from "../base/message.ts";
import type { Archive } from "./archive.ts";
import type { Attempt } from "./attempt.ts";
import { Bests } from "./bests.ts";
import { recordDaily } from "./daily_results.ts";
import { Documents } from "./documents.ts";
import { Filing } from "./filing.ts";
import { resultOf } from "./results.ts";
import { SavedGames } from "./saved_games.ts";
import type { Store } from "./store.ts";

type DataOptions = Readonly<{
  store: Store;
  archive?: Archive;
  now: () => number;
  warn: (message: Phrase) => void;
}>;

/** Everything that outlasts a run. `historyOf` reads its finished games. */
export class PlayerData {
  readonly documents: Documents;
  readonly games: SavedGames;
  readonly bests: Bests;
  readonly filing: Filing;

  constructor({ store, archive, now, warn }: DataOptions) {
    this.documents = new Documents(store, warn);
    this.bests = new Bests(this.documents);
    this.filing = new Filing(this.documents, store, archive);
    this.games = new SavedGames(
      this.documents,
      now,
      (attempt, text) => this.file(attempt, text),
    );
  }

  /**
   * Moves a finished game, saved as `text`, to the history. The save goes last,
   * so a crash at any point neither loses the game nor counts it twice.
   */
  file(attempt: Attempt, text: string | undefined): void {
    const { id, recording, daily, isPractice } = attempt;
    const result = resultOf(attempt);
    if (daily && !isPractice) {
      recordDaily(this.documents, daily, result);
    }
    this.bests.raise([result]);
    this.filing.add(
      { result, recording },
      () => this.games.replace(id, text, undefined),
    );
  }
}
