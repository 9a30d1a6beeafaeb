import type { Action } from "../actions.ts";
import type { Activity } from "../activities/activity.ts";
import type { Command } from "../commands.ts";
import type { Panel } from "../panels/panel.ts";
import type { View } from "../view.ts";
import { actionFor, type Binding } from "./binding.ts";
import { BOARD_KEYS, PANEL_KEYS, STEERING_KEYS } from "./bindings.ts";
import { type CountedAction, KeyReader } from "./key_reader.ts";
import type { Keymap } from "./keymap.ts";

/** What is on show, which decides the keys in force. */
type Shown = () => Readonly<{ activity: Activity; panel?: Panel }>;

/** Turns commands into actions, by the keys of whatever is on show. */
export class KeyInput {
  #keymap: Keymap;
  #shown: Shown;
  #reader = new KeyReader();

  constructor(keymap: Keymap, shown: Shown) {
    this.#keymap = keymap;
    this.#shown = shown;
  }

  get view(): Pick<View, "keys" | "steeringKeys" | "pendingKeys"> {
    return {
      keys: this.#keys,
      steeringKeys: this.#keymap.inForce(STEERING_KEYS, BOARD_KEYS),
      pendingKeys: this.#reader.pending,
    };
  }

  /** Returns the action that a command would be by itself, and changes nothing. */
  peek(command: Command): Action | undefined {
    if (typeof command === "string") return command;
    if (command.type === "key") return actionFor(this.#keys, command.key);
  }

  /** Returns the action that a command is, or that a key completes. */
  read(command: Command): CountedAction | undefined {
    if (typeof command === "string" || command.type !== "key") {
      this.#reader.clear();
      return typeof command === "string" ? { action: command } : undefined;
    }
    const { key, isRepeat } = command;
    const takeKey = this.#shown().panel?.takeKey;
    if (!takeKey || key === "Escape") {
      return this.#reader.read(this.#keys, key, isRepeat);
    }
    if (!isRepeat) takeKey(key);
  }

  get #keys(): readonly Binding[] {
    const { activity, panel } = this.#shown();
    return panel
      ? this.#keymap.inForce(PANEL_KEYS, BOARD_KEYS)
      : this.#keymap.inForce(activity.keys);
  }
}
