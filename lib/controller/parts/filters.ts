import { catalogue, type Draft, type Message } from "../../base/message.ts";
import { MODES } from "../../generator/modes.ts";
import {
  type Filter,
  parseDay,
  parseSize,
  type Sort,
} from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { common } from "../en.ts";
import { control } from "../panel.ts";
import type { Field, SheetItem } from "../sheet.ts";

const say = catalogue("filters", {
  all: "All",
  level: "Level",
  sort: "Sort by",
  date: "Date",
  mode: "Mode",
  random: "Random",
  "no-guess": "No-guess",
  fair: "Fair",
  won: "Result",
  wins: "Won",
  losses: "Lost",
  style: "Style",
  noFlags: "No flags",
  flags: "Flags",
  own: "Whose",
  mine: "Mine",
  others: "Others'",
  counted: "Best times",
  canSetOne: "Can set one",
  cannot: "Cannot",
  imported: "Origin",
  played: "Played",
  imports: "Imported",
  only: "Only",
  since: "Since",
  size: "Size",
  player: "Player",
  badDay: "Use a date like 2025-01-31.",
  badSize: "Use a size like 30x16.",
  find: "Find",
});

/** Rarer boards are found by their size. */
const MOST_LEVELS = 6;

type FilterOption = readonly [label: Message, value?: string | boolean];

const ANY: FilterOption = [say.all];

const CHOOSERS = {
  level: [ANY],
  sort: [[say.date], [common.time, "time"], [common.pace, "pace"]],
  mode: [ANY, ...MODES.map((mode): FilterOption => [say[mode], mode])],
  won: [ANY, [say.wins, true], [say.losses, false]],
  style: [ANY, [say.noFlags, "nf"], [say.flags, "fl"]],
  own: [ANY, [say.mine, true], [say.others, false]],
  counted: [ANY, [say.canSetOne, true], [say.cannot, false]],
  imported: [ANY, [say.played, false], [say.imports, true]],
} satisfies Record<string, FilterOption[]>;

const FURTHER = ["mode", "won", "style", "own", "counted", "imported"] as const;

const FIELDS = [
  { name: "since", parse: parseDay, problem: say.badDay },
  { name: "size", parse: parseSize, problem: say.badSize },
  { name: "player", parse: (text: string) => text, problem: undefined },
] as const;

type ChooserName = keyof typeof CHOOSERS;
type FilterField = typeof FIELDS[number];

/** What the player has chosen and typed. It can outlast a panel. */
export type FilterState = {
  choices: Filter & Readonly<{ sort?: Sort }>;
  typed?: Partial<Record<FilterField["name"], string>>;
  showsAll?: boolean;
};

/** The filters and the order of the history, as a part of a panel. */
export class Filters {
  readonly controls: Record<
    ChooserName | FilterField["name"] | "find",
    (text: string) => void
  >;
  #state: FilterState;
  #choosers: Record<ChooserName, FilterOption[]> = { ...CHOOSERS };

  constructor(state: FilterState, onChange: () => void) {
    this.#state = state;
    const choose = (change: object): void => {
      state.choices = { ...state.choices, ...change };
      onChange();
    };
    this.controls = Object.fromEntries([
      ...(["level", "sort", ...FURTHER] as const).map((name) => [
        name,
        (at: string) => choose({ [name]: this.#choosers[name][+at]?.[1] }),
      ]),
      ...FIELDS.map(({ name, parse }) => [name, (text: string) => {
        state.typed = { ...state.typed, [name]: text };
        choose({ [name]: parse(text.trim()) });
      }]),
      ["find", onChange],
    ]);
  }

  /** Offers the levels that have the most games. */
  offerLevels(results: readonly Result[]): void {
    const levels = [...Map.groupBy(results, ({ level }) => level)]
      .sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_LEVELS)
      .map(([level]): FilterOption => [common.level(level), level]);
    this.#choosers.level = [ANY, ...levels];
    const { choices } = this.#state;
    if (levels.every(([, level]) => level !== choices.level)) {
      this.#state.choices = { ...choices, level: undefined };
    }
  }

  items({ canSort = true } = {}): Draft<SheetItem>[] {
    const first = [
      // One level, beside "All", is no choice.
      ...this.#choosers.level.length > 2 ? [this.#choice("level")] : [],
      ...canSort ? [this.#choice("sort")] : [],
    ];
    if (!this.#state.showsAll) return first;
    return [...first, ...FURTHER.map((name) => this.#choice(name)), {
      kind: "fields",
      label: say.only,
      fields: FIELDS.map((field) => this.#field(field)),
      submit: { label: say.find, command: control(this.controls, "find") },
    }];
  }

  #field({ name, problem }: FilterField): Draft<Field> {
    const value = this.#state.typed?.[name] ?? "";
    const isWrong = value.trim() && !this.#state.choices[name];
    return {
      name,
      label: say[name],
      value,
      problem: isWrong ? problem : undefined,
    };
  }

  #choice(name: ChooserName): Draft<SheetItem> {
    const options = this.#choosers[name];
    return {
      kind: "choice",
      label: say[name],
      options: options.map(([label], at) => ({
        label,
        command: control(this.controls, name, `${at}`),
      })),
      chosen: options.findIndex(([, value]) =>
        value === this.#state.choices[name]
      ),
    };
  }
}
