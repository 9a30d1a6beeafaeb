import type { Draft } from "../../base/message.ts";
import { capitalised } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl } from "../../controller/panel.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import type { BoardSpec } from "../../engine/grid.ts";
import { CUSTOM_FIELDS, customProblems } from "./menu_entries.ts";

/** The size and mines that are being typed in a panel. */
export class CustomBoard {
  #host: Host;
  #typed: Record<string, string> = {};
  /** The board in force when the typing began. Choosing a level ends it. */
  #base?: string;

  constructor(host: Host) {
    this.#host = host;
  }

  item(): Draft<SheetItem> {
    const problems = this.#problems;
    return {
      kind: "fields",
      label: "Custom",
      fields: CUSTOM_FIELDS.map((name) => ({
        name,
        label: capitalised(name),
        value: this.#textOf(name),
        isNumeric: true,
        problem: problems[name],
      })),
      submit: { label: "Play", command: namedControl("play") },
    };
  }

  control(name: string, value = ""): void {
    if (name === "play") {
      if (this.#problem) return;
      // The panel stays, and so does the game, if no such board can be made.
      this.#host.choose(this.#spec);
      return this.#host.send("new");
    }
    if (!this.#isTyping) this.#typed = {};
    this.#base = this.#inForce;
    this.#typed[name] = value;
  }

  /** Chooses what was typed, however the panel was closed. */
  close(): void {
    if (!this.#isTyping) return;
    const problem = this.#problem;
    if (problem) this.#host.warn(`Cannot use the custom board: ${problem}`);
    else this.#host.choose(this.#spec);
  }

  get #inForce(): string {
    return CUSTOM_FIELDS.map((name) => this.#host.settings()[name]).join();
  }

  get #isTyping(): boolean {
    return this.#base === this.#inForce;
  }

  get #spec(): BoardSpec {
    const [width, height, mines] = CUSTOM_FIELDS.map((name) =>
      Number(this.#textOf(name))
    );
    return { width, height, mines };
  }

  get #problems(): ReturnType<typeof customProblems> {
    return customProblems(this.#spec, this.#host.platform.maxSide);
  }

  get #problem(): string | undefined {
    const [first] = Object.entries(this.#problems);
    return first && `for its ${first[0]}, ${first[1].toLowerCase()}`;
  }

  #textOf(name: keyof BoardSpec): string {
    const typed = this.#isTyping ? this.#typed[name] : undefined;
    return typed ?? `${this.#host.settings()[name]}`;
  }
}
