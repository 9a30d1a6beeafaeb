import { clamp } from "../../base/clamp.ts";
import type { Draft, Message } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { Filters, type FilterState } from "../../controller/parts/filters.ts";
import { followHistory, READING } from "../../controller/parts/stored_games.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import { historyOf } from "../../storage/history.ts";
import { csvOf } from "../../storage/history_table.ts";
import { select } from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { say } from "./en.ts";
import { BACKUP_LINK, labels } from "./entry.ts";
import { confirmDeletion } from "./game.ts";
import { noGamesIn, resultRow, speedOf } from "./result_row.ts";

/** A terminal presses the rows of a list this short by their digits. */
const PAGE = 9;

type HistoryPlace = FilterState & { page: number };

/** Where the player was, so that watching a game does not lose it. */
const places = new WeakMap<Host, HistoryPlace>();

/** The finished games, to filter, sort and page through. */
class HistoryPanel implements Panel {
  readonly name = "history";
  readonly title = labels.history;
  readonly controls;
  #host: Host;
  #place: HistoryPlace;
  #filters: Filters;
  #errand: Errand;
  #refresh: () => boolean;
  #all: Result[] = [];
  #found: Result[] = [];

  constructor(host: Host, place: HistoryPlace) {
    this.#host = host;
    this.#place = place;
    this.#errand = new Errand(host);
    this.#filters = new Filters(place, () => this.#find(0));
    this.controls = {
      ...this.#filters.controls,
      more: (): void => this.#change({ showsAll: true }),
      clear: (): void =>
        this.#change({
          choices: {},
          typed: {},
          showsAll: false,
          further: undefined,
        }),
      page: (page: string): void => this.#turnTo(Number(page)),
      csv: (): void => this.#saveCsv(),
      delete: (): void => this.#deleteFound(),
    };
    this.#refresh = followHistory(host, (results) => {
      this.#all = results;
      this.#filters.offerLevels(results);
      this.#find(place.page);
    });
  }

  items(): Draft<SheetItem>[] {
    if (!this.#refresh()) return [READING];
    if (this.#all.length === 0) {
      return [
        ...this.#errand.items(),
        { kind: "text", text: noGamesIn(historyOf(this.#host.data)) },
        { kind: "buttons", buttons: [BACKUP_LINK] },
      ];
    }
    const { length } = this.#found;
    const isAdvanced = this.#host.settings().advancedFigures;
    const { sort = "time", bbbv } = this.#place.choices;
    const shows3bv = isAdvanced || bbbv || sort !== "time";
    const first = this.#place.page * PAGE;
    const rows = this.#found.slice(first, first + PAGE)
      .map((result) =>
        resultRow(result, shows3bv ? speedOf(result, sort) : [])
      );
    const text = length > PAGE
      ? say.page(first + 1, first + rows.length, length)
      : length > 0
      ? say.games(length)
      : say.noMatch;
    const canChoose = this.#all.length > 1 || this.#place.showsAll;
    return [
      ...canChoose ? this.#filters.items({ isAdvanced }) : [],
      { kind: "buttons", buttons: canChoose ? this.#offers() : [] },
      { kind: "list", rows },
      { kind: "text", text, isQuiet: true },
      { kind: "buttons", buttons: this.#turners() },
      { kind: "buttons", buttons: this.#savers() },
      ...this.#errand.items(),
    ];
  }

  #change(filters: Partial<FilterState>): void {
    Object.assign(this.#place, filters);
    this.#find(0);
  }

  get #lastPage(): number {
    return Math.max(0, Math.ceil(this.#found.length / PAGE) - 1);
  }

  /** They stay put at either end, so that pressing one again hits no other. */
  #turners(): Draft<Offer>[] {
    const { page } = this.#place;
    const last = this.#lastPage;
    if (last === 0) return [];
    return [
      this.#offer(say.first, "page", "0"),
      this.#offer(common.previous, "page", `${page - 1}`),
      this.#offer(say.next, "page", `${page + 1}`),
      this.#offer(say.last, "page", `${last}`),
    ];
  }

  #offers(): Draft<Offer>[] {
    const { showsAll, choices } = this.#place;
    if (!showsAll) return [this.#offer(say.moreFilters, "more")];
    const canRemove = choices.imported && this.#found.length > 0;
    return [
      this.#offer(say.clearFilters, "clear"),
      ...canRemove ? [this.#offer(say.removeThese, "delete")] : [],
    ];
  }

  #savers(): Draft<Offer>[] {
    const canSave = this.#host.platform.saveFile && this.#found.length > 0;
    return canSave ? [this.#offer(say.saveCsv, "csv")] : [];
  }

  #offer(
    label: Message,
    name: keyof HistoryPanel["controls"],
    value?: string,
  ): Draft<Offer> {
    return { label, command: control(this.controls, name, value) };
  }

  #find(page: number): void {
    const { choices } = this.#place;
    this.#found = select(this.#all, choices, choices.sort);
    this.#turnTo(page);
  }

  #turnTo(page: number): void {
    this.#place.page = clamp(page || 0, 0, this.#lastPage);
  }

  #saveCsv(): void {
    const { data, platform } = this.#host;
    this.#errand.run(async () => {
      const text = await csvOf(
        historyOf(data),
        this.#found,
        (done, total) =>
          this.#errand.showProgress(say.gamesWritten, done, total),
      );
      const bytes = new TextEncoder().encode(text);
      return await platform.saveFile?.("minesweeper-history.csv", bytes);
    });
  }

  #deleteFound(): void {
    const found = this.#found.filter(({ isImported }) => isImported);
    const question = say.aboutRemoving(found.length);
    confirmDeletion(this.#host, question, () =>
      this.#errand.run(async () => {
        await historyOf(this.#host.data).remove(found);
        return say.removed(found.length);
      }));
  }
}

/** With the subject `imported`, it starts at the imported games. */
export function openHistory(host: Host, subject?: string): void {
  const fresh: HistoryPlace = subject === "imported"
    ? {
      choices: { imported: true },
      showsAll: true,
      further: "imported",
      page: 0,
    }
    : { choices: {}, page: 0 };
  const place = subject ? fresh : places.get(host) ?? fresh;
  if (!subject) places.set(host, place);
  host.showPanel(new HistoryPanel(host, place));
}
