import type { Draft } from "../../base/message.ts";
import { capitalised } from "../../base/wording.ts";
import { levelLabel } from "../../engine/levels.ts";
import { MODES } from "../../generator/modes.ts";
import {
  type Filter,
  parseDay,
  parseSize,
  type Sort,
} from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { namedControl } from "../panel.ts";
import type { SheetItem } from "../sheet.ts";

/** Rarer boards are found by their size. */
const MOST_LEVELS = 6;

type Choices = Filter & Readonly<{ sort?: Sort }>;
type Option = readonly [label: string, value?: string | boolean];
type Chooser = readonly [
  name: keyof Choices,
  label: string,
  options: readonly Option[],
];

const ANY: Option = ["All"];

const SORT: Chooser = ["sort", "Sort by", [
  ["Date"],
  ["Time", "time"],
  ["3BV/s", "pace"],
]];

const FURTHER: readonly Chooser[] = [
  ["mode", "Mode", [ANY, ...MODES.map((it): Option => [capitalised(it), it])]],
  ["won", "Result", [ANY, ["Won", true], ["Lost", false]]],
  ["style", "Style", [ANY, ["No flags", "nf"], ["Flags", "fl"]]],
  ["own", "Whose", [ANY, ["Mine", true], ["Others'", false]]],
  ["counted", "Best times", [ANY, ["Can set one", true], ["Cannot", false]]],
  ["imported", "Origin", [ANY, ["Played", false], ["Imported", true]]],
];

const FIELDS = [
  { name: "since", parse: parseDay, problem: "Use a date like 2025-01-31." },
  { name: "size", parse: parseSize, problem: "Use a size like 30x16." },
  { name: "player", parse: (text: string) => text, problem: "" },
] as const;

/** The filters and the order of the history, as controls. */
export class Filters {
  choices: Choices = {};
  showsAll = false;
  #levels: Chooser = ["level", "Level", [ANY]];
  #typed: Record<string, string> = {};

  /** Offers the levels that have the most games. */
  offerLevels(results: readonly Result[]): void {
    const levels = [...Map.groupBy(results, ({ level }) => level)]
      .sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_LEVELS)
      .map(([level]): Option => [levelLabel(level), level]);
    this.#levels = ["level", "Level", [ANY, ...levels]];
    if (levels.every(([, level]) => level !== this.choices.level)) {
      this.choices = { ...this.choices, level: undefined };
    }
  }

  items({ canSort = true } = {}): Draft<SheetItem>[] {
    // One level, beside "All", is no choice.
    const levels = this.#levels[2].length > 2 ? [this.#levels] : [];
    const first = [...levels, ...canSort ? [SORT] : []]
      .map((it) => this.#choice(it));
    if (!this.showsAll) return first;
    return [...first, ...FURTHER.map((it) => this.#choice(it)), {
      kind: "fields",
      label: "Only",
      fields: FIELDS.map(({ name, problem }) => {
        const value = this.#typed[name] ?? "";
        const isWrong = value.trim() && !this.choices[name];
        const label = capitalised(name);
        return { name, label, value, problem: isWrong ? problem : undefined };
      }),
      submit: { label: "Find", command: namedControl("find") },
    }];
  }

  /** Takes the command of a choice or a field. */
  control(name: string, text = ""): void {
    const [, , options] =
      [this.#levels, SORT, ...FURTHER].find(([it]) => it === name) ?? [];
    const field = FIELDS.find((it) => it.name === name);
    if (field) this.#typed[name] = text;
    const value = field ? field.parse(text.trim()) : options?.[+text]?.[1];
    this.choices = { ...this.choices, [name]: value };
  }

  #choice([name, label, options]: Chooser): Draft<SheetItem> {
    return {
      kind: "choice",
      label,
      options: options.map(([label], at) => ({
        label,
        command: namedControl(name, `${at}`),
      })),
      chosen: options.findIndex(([, value]) => value === this.choices[name]),
    };
  }
}
