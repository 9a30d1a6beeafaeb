import type { Draft } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control } from "../../controller/panel.ts";
import {
  type FieldRange,
  missedRanges,
  SIDE_LABELS,
} from "../../controller/parts/board_fields.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import type { BoardSpec } from "../../engine/grid.ts";
import { say } from "./en.ts";

const FIELDS = ["width", "height", "mines"] as const;
const LABELS = { ...SIDE_LABELS, mines: say.mines };

/** The size and mines that are being typed in a panel. */
export class CustomBoard {
  readonly controls = {
    width: (text: string): void => this.#type("width", text),
    height: (text: string): void => this.#type("height", text),
    mines: (text: string): void => this.#type("mines", text),
    play: (): void => {
      if (FIELDS.some((name) => this.#missedRange(name))) return;
      // The panel stays, and so does the game, if no such board can be made.
      this.#host.choose({ ...this.#spec, hardSteps: 0 });
      this.#host.send("new");
    },
  };
  #host: Host;
  #typed: Partial<Record<keyof BoardSpec, string>> = {};
  /** The board in force when the typing began. Choosing a level ends it. */
  #base?: string;

  constructor(host: Host) {
    this.#host = host;
  }

  item(): Draft<SheetItem> {
    return {
      kind: "fields",
      label: say.custom,
      fields: FIELDS.map((name) => {
        const range = this.#missedRange(name);
        return {
          name,
          label: LABELS[name],
          value: this.#textOf(name),
          isNumeric: true,
          problem: range && say.outOfRange(range),
        };
      }),
      submit: {
        label: say.playCustom,
        command: control(this.controls, "play"),
      },
    };
  }

  /** Chooses what was typed, however the panel was closed. */
  close(): void {
    if (!this.#isTyping) return;
    for (const name of FIELDS) {
      const range = this.#missedRange(name);
      if (range) return this.#host.warn(say.cannotUseCustom(name, range));
    }
    this.#host.choose({ ...this.#spec, hardSteps: 0 });
  }

  get #inForce(): string {
    return FIELDS.map((name) => this.#host.settings()[name]).join();
  }

  get #isTyping(): boolean {
    return this.#base === this.#inForce;
  }

  get #spec(): BoardSpec {
    const [width, height, mines] = FIELDS.map((it) => Number(this.#textOf(it)));
    return { width, height, mines };
  }

  #missedRange(name: keyof BoardSpec): FieldRange | undefined {
    return missedRanges(this.#spec, this.#host.platform.maxSide)[name];
  }

  #type(name: keyof BoardSpec, text: string): void {
    if (!this.#isTyping) this.#typed = {};
    this.#base = this.#inForce;
    this.#typed[name] = text;
  }

  #textOf(name: keyof BoardSpec): string {
    const typed = this.#isTyping ? this.#typed[name] : undefined;
    return typed ?? `${this.#host.settings()[name]}`;
  }
}
