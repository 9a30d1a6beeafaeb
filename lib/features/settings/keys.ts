import { type Draft, worded } from "../../base/message.ts";
import { RangeRefusal } from "../../base/refusal.ts";
import { capitalised, listed } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import type { Host } from "../../controller/host.ts";
import {
  type Binding,
  type Shortcut,
  shortcutsIn,
} from "../../controller/keys/binding.ts";
import { inLatin, keyLabel } from "../../controller/keys/key_names.ts";
import { type KeyChoice, withChoice } from "../../controller/keys/keymap.ts";
import { PRESETS } from "../../controller/keys/presets.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { keyTablesIn } from "../../controller/registry.ts";
import type { SheetItem } from "../../controller/sheet.ts";

/** The actions whose own names do not say enough. */
const NAMES: Partial<Record<Action, string>> = {
  new: "New game",
  zini: "ZiNi solution",
  restart: "Same board",
  reread: "Previous page",
  games: "Unfinished games",
  train: "Drills",
  stats: "Statistics",
};

function nameOf(action: Action): string {
  return NAMES[action] ?? capitalised(action.replaceAll("-", " "));
}

/** Every activity's default keys, by heading. It is known once the features have loaded. */
let KEY_TABLES: Record<string, readonly Draft<Binding>[]> = {};

/** Returns the heading of the first table that has an action. */
function homeOf(action: Action): string {
  return Object.keys(KEY_TABLES).find((heading) =>
    shortcutsIn(KEY_TABLES[heading]).some(({ owner }) => owner === action)
  )!;
}

function shortcutsUnder(choice: KeyChoice): Shortcut[] {
  return Object.values(KEY_TABLES)
    .flatMap((table) => shortcutsIn(withChoice(table, choice)));
}

function keysOf(action: Action, choice: KeyChoice): readonly string[] {
  return shortcutsUnder(choice).find(({ owner }) => owner === action)!.keys;
}

/** Gives a key to an action, or to none. A letter hides its double, as in `gg`. */
function withKey(
  { preset, changes }: KeyChoice,
  key: string,
  action: Action | null,
): KeyChoice {
  const hasDouble = shortcutsUnder({ preset, changes })
    .some(({ keys }) => keys.includes(key + key));
  const double = hasDouble ? { [key + key]: null } : {};
  return { preset, changes: { ...changes, ...double, [key]: action } };
}

function choose(host: Host, change: (choice: KeyChoice) => KeyChoice): void {
  const isLockedOut = shortcutsUnder(change(host.keymap.choice))
    .some(({ owner, keys }) => owner === "menu" && keys.length === 0);
  if (isLockedOut) {
    throw new RangeRefusal(
      "Cannot leave the menu with no key: give it another one first",
    );
  }
  host.keymap.update(change);
}

/** Waits for one key for an action, and asks before taking it from another. */
class KeyPrompt implements Panel {
  readonly name = "key";
  readonly title: string;
  #host: Host;
  #action: Action;
  #onDone: (news: string) => void;
  #clash?: Readonly<{ key: string; text: string }>;

  constructor(host: Host, action: Action, onDone: (news: string) => void) {
    this.title = `A key for ${nameOf(action)}`;
    this.#host = host;
    this.#action = action;
    this.#onDone = onDone;
  }

  get takeKey(): Panel["takeKey"] {
    return this.#clash ? undefined : (key) => this.#take(inLatin(key));
  }

  items(): Draft<SheetItem>[] {
    const cancel = { label: "Cancel", command: "back" } as const;
    const use = {
      label: `Use it for ${nameOf(this.#action)}`,
      command: namedControl("use"),
      isPrimary: true,
    };
    return [
      { kind: "text", text: this.#clash?.text ?? this.#question, isNews: true },
      { kind: "buttons", buttons: this.#clash ? [use, cancel] : [cancel] },
    ];
  }

  control(): void {
    if (this.#clash) this.#set(this.#clash.key, this.#action);
  }

  get #keys(): readonly string[] {
    return keysOf(this.#action, this.#host.keymap.choice);
  }

  get #question(): string {
    const keys = this.#keys.filter((key) => key !== "Escape").map(keyLabel);
    if (keys.length === 0) return "Press the key to add. Esc cancels.";
    const own = listed(keys, "or");
    return `Press a key to add it, or ${own} to remove it. Esc cancels.`;
  }

  #take(key: string): void {
    if (/Tab$|^Ctrl/.test(key)) {
      throw new RangeRefusal(`Cannot use ${key}: it has a job of its own`);
    }
    if (this.#keys.includes(key)) return this.#set(key, null);
    const { choice } = this.#host.keymap;
    const after = shortcutsUnder(withKey(choice, key, this.#action));
    const losses = shortcutsUnder(choice).flatMap(({ owner, keys }, at) => {
      const kept = after[at].keys;
      const lost = keys.find((it) => !kept.includes(it));
      const left = listed(kept.map(keyLabel)) || "no key";
      if (lost === undefined) return [];
      const use = `${nameOf(owner)} ${homeOf(owner).toLowerCase()}`;
      return `${keyLabel(lost)} is already a key for ${use}. ` +
        `If you take it, that action has ${left} left.`;
    });
    if (losses.length === 0) this.#set(key, this.#action);
    else this.#clash = { key, text: [...new Set(losses)].join(" ") };
  }

  #set(key: string, action: Action | null): void {
    choose(this.#host, (choice) => withKey(choice, key, action));
    const is = action ? "is now" : "is no longer";
    this.#onDone(`${keyLabel(key)} ${is} a key for ${nameOf(this.#action)}.`);
    this.#host.send("back");
  }
}

/** Lists each action once, under the first table that has it. */
function actionLists(choice: KeyChoice): Draft<SheetItem>[] {
  return Object.entries(KEY_TABLES).flatMap(
    ([text, table]): Draft<SheetItem>[] => {
      const rows = shortcutsIn(withChoice(table, choice))
        .filter(({ owner }) => homeOf(owner) === text)
        .map(({ owner, keys }) => ({
          text: nameOf(owner),
          detail: listed(keys.map(keyLabel), "or") || "no key",
          command: namedControl("rebind", owner),
        }));
      return [{ kind: "heading", text }, { kind: "list", rows }];
    },
  );
}

/** The presets, and every action with its keys. */
export function openKeys(host: Host): void {
  host.useAll((codes) => {
    KEY_TABLES = Object.fromEntries(
      keyTablesIn(codes).map((it) => [worded(it.heading), it.bindings]),
    );
    showKeys(host);
  });
}

function showKeys(host: Host): void {
  let news = "Choose an action to add or remove a key.";
  host.keymap.reload();
  host.showPanel({
    name: "keys",
    title: "Keys",
    items() {
      const { choice } = host.keymap;
      const reset = {
        label: "Drop my changes",
        command: namedControl("reset"),
      };
      const isChanged = Object.keys(choice.changes).length > 0;
      return [
        {
          kind: "choice",
          label: "Preset",
          chosen: Object.keys(PRESETS).indexOf(choice.preset),
          options: Object.entries(PRESETS).map(([name, { label, help }]) => ({
            label,
            help,
            command: namedControl("preset", name),
          })),
        },
        { kind: "text", text: news, isNews: true },
        ...actionLists(choice),
        { kind: "buttons", buttons: isChanged ? [reset] : [] },
      ];
    },
    control(name, value = "") {
      if (name === "preset") choose(host, (it) => ({ ...it, preset: value }));
      if (name === "reset") {
        choose(host, (it) => ({ ...it, changes: {} }));
        news = "The keys are the preset's again.";
      }
      const { owner } = shortcutsUnder(host.keymap.choice)
        .find(({ owner }) => owner === value) ?? {};
      if (name !== "rebind" || !owner) return;
      host.showPanel(new KeyPrompt(host, owner, (text) => news = text));
    },
  });
}
