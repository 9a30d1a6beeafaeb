import { ensure, isId } from "../base/shape.ts";
import type { Attempt } from "./attempt.ts";
import type { Document, Documents } from "./documents.ts";
import { attemptFormat, SAVED_GAME, type SavedGame } from "./saved_game.ts";

/** A saved game, with the exact text that was read. */
export type Revision = Readonly<{ saved: SavedGame; text: string }>;

const FOLDER = "games";
const MOST_RECENT = 10;

/** The games saved last, latest first, so that starting need not read them all. */
const RECENT: Document<{ ids: string[] }> = {
  key: "recent",
  empty: { ids: [] },
  check({ ids }) {
    ensure(Array.isArray(ids) && ids.every(isId));
    return { ids };
  },
};

const keyOf = (id: string): string => `${FOLDER}/${id}`;

/** The stored games. None is changed unless it is as the writer last saw it. */
export class SavedGames {
  #documents: Documents;
  #now: () => number;
  #onFinished: (attempt: Attempt, text: string) => void;

  /** `onFinished` gets any game that is found to have ended just before a crash. */
  constructor(
    documents: Documents,
    now: () => number,
    onFinished: (attempt: Attempt, text: string) => void,
  ) {
    this.#documents = documents;
    this.#now = now;
    this.#onFinished = onFinished;
  }

  /** Whether the text under an id is known to differ from `seen`. */
  hasChanged(id: string, seen: string | undefined): boolean {
    return this.#documents.withStore((store) =>
      store.read(keyOf(id)) !== seen
    ) ?? false;
  }

  /** Returns the unfinished game that has an id, if there is one. */
  get(id: string): Revision | undefined {
    const key = keyOf(id);
    const text = this.#documents.withStore((store) => {
      try {
        return isId(id) ? store.read(key) : undefined;
      } catch {
        this.#documents.reportUnreadable(key);
      }
    });
    return text === undefined ? undefined : this.#parse(key, text);
  }

  /** Returns a few of the latest unfinished games, latest first. */
  recent(): Revision[] {
    const { ids } = this.#documents.get(RECENT);
    const listed = ids.flatMap((id) => this.get(id) ?? []);
    if (listed.length > 0) return listed;
    const found = this.all().slice(0, MOST_RECENT);
    if (found.length > 0) {
      const ids = found.map(({ saved }) => saved.id);
      this.#documents.update(RECENT, () => ({ ids }));
    }
    return found;
  }

  /** Returns every unfinished game, latest first. */
  all(): Revision[] {
    const stored = this.#documents.withStore((store) =>
      store.readAll(FOLDER, this.#documents.reportUnreadable)
    );
    return (stored ?? []).flatMap(([key, text]) => this.#parse(key, text) ?? [])
      .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  }

  /** Replays a saved game, or reports that it is damaged. */
  restore({ saved, text }: Revision): Attempt | undefined {
    const format = attemptFormat(this.#now);
    return this.#documents.parse(format, keyOf(saved.id), text);
  }

  /**
   * Stores `text`, or with none removes the game, if the store still has `seen`.
   * It reads the text back, since a caller's store may drop or reword it.
   */
  replace(
    id: string,
    seen: string | undefined,
    text: string | undefined,
  ): { text?: string } | "outdated" | "failed" {
    const key = keyOf(id);
    return this.#documents.exclusively((store) => {
      if (store.read(key) !== seen) return "outdated";
      if (text === undefined) store.remove(key);
      else {
        // Listed first, so that no crash leaves a game that starting would miss.
        this.#listFirst(id);
        store.write(key, text);
      }
      return { text: store.read(key) };
    }) ?? "failed";
  }

  #listFirst(id: string): void {
    const { ids } = this.#documents.get(RECENT);
    if (ids[0] === id) return;
    const others = ids.filter((other) =>
      other !== id && this.hasChanged(other, undefined)
    );
    this.#documents.update(RECENT, () => ({
      ids: [id, ...others].slice(0, MOST_RECENT),
    }));
  }

  #parse(key: string, text: string): Revision | undefined {
    const saved = this.#documents.parse(SAVED_GAME, key, text);
    // A copy under another name, as a file-syncing program leaves, is no game.
    if (!saved || keyOf(saved.id) !== key) return;
    const revision = { saved, text };
    if (saved.finishedAt === undefined) return revision;
    const attempt = this.restore(revision);
    if (attempt) this.#onFinished(attempt, text);
  }
}
