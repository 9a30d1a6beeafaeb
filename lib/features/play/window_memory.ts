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
const LOSS = "loss";

/** What one window shows, so that a reload brings back its own game or loss. */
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
    const isLost = attempt.game.status === "lost";
    const state = `${attempt.id} ${isLost}`;
    if (state === this.#remembered) return;
    this.#remembered = state;
    this.#documents.withStore((store) => {
      store.write(GAME_ID, attempt.id);
      if (isLost) store.write(LOSS, toText(SAVED_GAME, saveGame(attempt, 0)));
      else store.remove(LOSS);
    });
  }

  get hasShownGame(): boolean {
    return this.#read(GAME_ID) !== undefined;
  }

  /** Returns nothing if the window showed a win, or a board with no move. */
  recall(): Save | undefined {
    const host = this.#host;
    const loss = this.#read(LOSS);
    if (loss) {
      const lost = this.#documents.parse(attemptFormat(host.now), LOSS, loss);
      return lost && new Save(host, lost);
    }
    const revision = host.data.games.get(this.#read(GAME_ID) ?? "");
    return revision && Save.restore(host, revision);
  }

  #read(key: string): string | undefined {
    return this.#documents.withStore((store) => store.read(key));
  }
}
