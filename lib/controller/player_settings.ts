import { isRefusal } from "../base/refusal.ts";
import { ensure, isObject } from "../base/shape.ts";
import type { Documents, Json, MergedDocument } from "../storage/documents.ts";
import { checkSettings, DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/**
 * Only what the player changed is stored, so defaults can differ. The values
 * are checked one by one on use, so one that is unknown costs no other.
 */
export const SETTINGS: MergedDocument<{ settings: Json }> = {
  key: "settings",
  empty: { settings: {} },
  check({ settings }) {
    ensure(isObject(settings));
    return { settings };
  },
  merge: (ours, theirs) => ({
    settings: { ...theirs.settings, ...ours.settings },
  }),
};

type Options = Readonly<{
  defaults?: Partial<Settings>;
  settings?: Partial<Settings>;
  maxSide?: number;
}>;

/** The settings in force: the defaults, the player's choices, then the run's. */
export class PlayerSettings {
  current: Required<Settings>;
  #documents: Documents;
  #maxSide?: number;

  constructor(documents: Documents, { defaults, settings, maxSide }: Options) {
    this.#documents = documents;
    this.#maxSide = maxSide;
    this.current = checkSettings({ ...DEFAULT_SETTINGS, ...defaults });
    const { width, height, mines, ...others } =
      documents.get(SETTINGS).settings;
    if (mines !== undefined) this.#restore({ width, height, mines });
    for (const name in others) this.#restore({ [name]: others[name] });
    this.current = this.with(settings ?? {});
  }

  /** Returns the settings that `change` would give, or refuses it. */
  with(change: Json): Required<Settings> {
    return checkSettings({ ...this.current, ...change }, this.#maxSide);
  }

  /** Changes settings, and remembers them for later runs. */
  choose(change: Partial<Settings>): void {
    const { width, height, mines } = this.current = this.with(change);
    // The three numbers of a board are only valid together.
    const isResized = [change.width, change.height, change.mines].some(Boolean);
    const chosen = isResized ? { ...change, width, height, mines } : change;
    this.#documents.update(SETTINGS, ({ settings }) => ({
      settings: { ...settings, ...chosen },
    }));
  }

  #restore(stored: Json): void {
    try {
      this.current = this.with(stored);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#documents.warn(
        `${error.message}, so that stored setting is left at its default`,
      );
    }
  }
}
