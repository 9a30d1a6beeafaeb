import type { Attempt } from "../../storage/attempt.ts";
import { Documents, toText } from "../../storage/documents.ts";
import { Save } from "../../storage/save.ts";
import {
  attemptFormat,
  SAVED_GAME,
  saveGame,
} from "../../storage/saved_game.ts";
import { memoryStore, type Store } from "../../storage/store.ts";
import type { Host } from "../../controller/host.ts";

const GAME_ID = "game-id";
const FINISHED_GAME = "loss";

/** What one window shows, so that a reload brings back its own game or result. */
export class WindowMemory {
  #host: Host;
  #documents: Documents;
  #remembered?: string;

  constructor(host: Host, store: Store = memoryStore()) {
    this.#host = host;
    // Without it a reload resumes the latest game, which needs no warning.
    this.#documents = new Documents(store, () => {});
  }

  remember(attempt: Attempt): void {
    const { isOver } = attempt.game;
    const state = `${attempt.id} ${isOver}`;
    if (state === this.#remembered) return;
    this.#remembered = state;
    this.#documents.withStore((store) => {
      store.write(GAME_ID, attempt.id);
      if (isOver) {
        store.write(FINISHED_GAME, toText(SAVED_GAME, saveGame(attempt, 0)));
      } else store.remove(FINISHED_GAME);
    });
  }

  get hasShownGame(): boolean {
    return this.#read(GAME_ID) !== undefined;
  }

  /** Returns nothing if the window showed a board with no move. */
  recall(): Save | undefined {
    const host = this.#host;
    const text = this.#read(FINISHED_GAME);
    if (text) {
      const finished = this.#documents.parse(
        attemptFormat(host.now),
        FINISHED_GAME,
        text,
      );
      return finished && new Save(host, finished);
    }
    const revision = host.data.games.get(this.#read(GAME_ID) ?? "");
    return revision && Save.restore(host, revision);
  }

  #read(key: string): string | undefined {
    return this.#documents.withStore((store) => store.read(key));
  }
}
