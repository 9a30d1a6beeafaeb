import { clamp } from "../../base/clamp.ts";
import type { Draft } from "../../base/message.ts";
import { counted } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { Filters } from "../../controller/parts/filters.ts";
import { followHistory, READING } from "../../controller/parts/stored_games.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import { historyOf } from "../../storage/history.ts";
import { csvOf } from "../../storage/history_table.ts";
import { select } from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { NO_MATCH } from "../../storage/statistics.ts";
import { reminderFor } from "./backup_reminder.ts";
import { confirmDeletion } from "./confirm_deletion.ts";
import { BACKUP_LINK } from "./entry.ts";
import { resultRow } from "./result_row.ts";

/** A terminal presses the rows of a list this short by their digits. */
const PAGE = 9;

type Place = { filters: Filters; page: number };

/** Where the player was, so that watching a game does not lose it. */
const places = new WeakMap<Host, Place>();

/** The finished games, to filter, sort and page through. */
class HistoryPanel implements Panel {
  readonly name = "history";
  readonly title = "History";
  #host: Host;
  #place: Place;
  #errand: Errand;
  #refresh: () => void;
  #all?: Result[];
  #found: Result[] = [];
  #reminder = (): Draft<SheetItem>[] => [];

  constructor(host: Host, place: Place) {
    this.#host = host;
    this.#place = place;
    this.#errand = new Errand(host);
    this.#refresh = followHistory(host, (results) => {
      this.#all = results;
      this.#reminder = reminderFor(host, results);
      place.filters.offerLevels(results);
      this.#find(place.page);
    });
  }

  items(): Draft<SheetItem>[] {
    this.#refresh();
    if (!this.#all) return [READING];
    if (this.#all.length === 0) {
      return [
        ...this.#errand.items(),
        { kind: "text", text: historyOf(this.#host.data).emptyText },
        { kind: "buttons", buttons: [BACKUP_LINK] },
      ];
    }
    const first = this.#place.page * PAGE;
    const rows = this.#found.slice(first, first + PAGE).map(resultRow);
    const { length } = this.#found;
    const text = length > PAGE
      ? `Games ${first + 1} to ${first + rows.length} of ${length}`
      : length > 0
      ? counted(length, "game")
      : NO_MATCH;
    return [
      ...this.#place.filters.items(),
      { kind: "buttons", buttons: this.#offers() },
      ...this.#errand.items(),
      { kind: "list", rows },
      { kind: "text", text, isQuiet: true },
      { kind: "buttons", buttons: this.#turners() },
      ...this.#reminder(),
    ];
  }

  control(name: string, value?: string): void {
    const place = this.#place;
    if (name === "page") this.#turnTo(Number(value));
    else if (name === "csv") this.#saveCsv();
    else if (name === "delete") this.#deleteFound();
    else {
      if (name === "more") place.filters.showsAll = true;
      else if (name === "clear") this.#clear();
      else place.filters.control(name, value);
      this.#find(0);
    }
  }

  get #lastPage(): number {
    return Math.max(0, Math.ceil(this.#found.length / PAGE) - 1);
  }

  /** They stay put at either end, so that pressing one again hits no other. */
  #turners(): Draft<Offer>[] {
    const { page } = this.#place;
    const last = this.#lastPage;
    const pages = { First: 0, Previous: page - 1, Next: page + 1, Last: last };
    return Object.entries(last > 0 ? pages : {})
      .map(([label, page]) => ({
        label,
        command: namedControl("page", `${page}`),
      }));
  }

  #offers(): Draft<Offer>[] {
    const { showsAll, choices } = this.#place.filters;
    const offers = [
      showsAll
        ? { label: "Clear filters", command: namedControl("clear") }
        : { label: "More filters", command: namedControl("more") },
    ];
    if (this.#found.length === 0) return offers;
    if (this.#host.platform.saveFile) {
      offers.push({ label: "Save as CSV", command: namedControl("csv") });
    }
    if (choices.imported) {
      offers.push({ label: "Remove these", command: namedControl("delete") });
    }
    return offers;
  }

  #find(page: number): void {
    const { choices } = this.#place.filters;
    this.#found = select(this.#all ?? [], choices, choices.sort);
    this.#turnTo(page);
  }

  #turnTo(page: number): void {
    this.#place.page = clamp(page || 0, 0, this.#lastPage);
  }

  #clear(): void {
    this.#place.filters = new Filters();
    this.#place.filters.offerLevels(this.#all ?? []);
  }

  #saveCsv(): void {
    const bytes = new TextEncoder().encode(csvOf(this.#found));
    this.#errand.run(async () =>
      await this.#host.platform.saveFile?.("minesweeper-history.csv", bytes)
    );
  }

  #deleteFound(): void {
    const found = this.#found.filter(({ isImported }) => isImported);
    const games = counted(found.length, "imported game");
    const question = `This removes ${games}, but not the files they came from.`;
    confirmDeletion(this.#host, question, () =>
      this.#errand.run(async () => {
        await historyOf(this.#host.data).remove(found);
        return `Removed ${games}.`;
      }));
  }
}

/** With the subject `imported`, it starts at the imported games. */
export function openHistory(host: Host, subject?: string): void {
  const fresh = { filters: new Filters(), page: 0 };
  if (subject === "imported") {
    fresh.filters.choices = { imported: true };
    fresh.filters.showsAll = true;
  }
  const place = subject ? fresh : places.get(host) ?? fresh;
  if (!subject) places.set(host, place);
  host.showPanel(new HistoryPanel(host, place));
}
