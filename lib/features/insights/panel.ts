import type { Draft } from "../../base/message.ts";
import { DRILL_LABELS } from "../../coach/drill_kinds.ts";
import type { Advice } from "../../coach/insights.ts";
import type { InsightsTally } from "../../coach/insights_tally.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { Filters } from "../../controller/parts/filters.ts";
import { openStored, READING } from "../../controller/parts/stored_games.ts";
import { show } from "../../controller/screens.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import { ownOrAll } from "../../storage/claims.ts";
import { historyOf } from "../../storage/history.ts";
import { select } from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { COURSE } from "../course/entry.ts";
import { INSIGHTS_JOBS } from "./entry.ts";
import { insightsItems } from "./items.ts";
import { type AddGames, isTelling, tallyHistory } from "./tally_history.ts";

const FILTER: Draft<SheetItem> = {
  kind: "buttons",
  buttons: [{ label: "Choose the games", command: namedControl("filter") }],
};

/** What the player's games say about how to get better. */
class InsightsPanel implements Panel {
  readonly name = "insights";
  readonly title = "Insights";
  readonly isReturnedTo = true;
  #host: Host;
  #filters = new Filters();
  #results: readonly Result[] = [];
  #body: readonly Draft<SheetItem>[] = [READING];
  /** Counts the readings, so that one that is no longer wanted can stop. */
  #reading = 0;

  constructor(host: Host) {
    this.#host = host;
    host.redrawAfter(
      historyOf(host.data).find().then((results) => {
        this.#results = results.filter(isTelling);
        this.#filters.offerLevels(this.#results);
        if (this.#reading === 0) return this.#read();
      }),
    );
  }

  items(): Draft<SheetItem>[] {
    if (this.#results.length === 0) return [...this.#body];
    const filters = this.#filters.showsAll
      ? this.#filters.items({ canSort: false })
      : [FILTER];
    return [...filters, ...this.#body];
  }

  control(name: string, value = ""): void {
    const host = this.#host;
    if (name === "filter") this.#filters.showsAll = true;
    else if (name === "example") {
      const [ref, move] = value.split(" ");
      const result = this.#results.find(({ id }) => id === ref);
      host.redrawAfter(openStored(host, result, "review", Number(move)));
    } else {
      this.#filters.control(name, value);
      host.redrawAfter(this.#read());
    }
  }

  close(): void {
    this.#reading++;
  }

  async #read(): Promise<void> {
    const host = this.#host;
    const reading = ++this.#reading;
    const addGames: AddGames = (before, games, progress) =>
      new Promise<InsightsTally | undefined>((resolve) => {
        const stop = (): void => resolve(undefined);
        if (reading !== this.#reading) return stop();
        const label = "Games reviewed";
        this.#body = [{ kind: "progress", label, ...progress }];
        host.work(INSIGHTS_JOBS.tallyGames, [before, games], resolve, stop);
      });
    const results = ownOrAll(select(this.#results, this.#filters.choices));
    const tally = await tallyHistory(host.data, results, addGames);
    if (reading !== this.#reading) return;
    if (tally) this.#body = insightsItems(tally, results, adviceItems);
    // The player's `back` went to the work that it cancelled.
    else host.send("back");
  }
}

function adviceItems(advice: readonly Advice[]): Draft<SheetItem>[] {
  const rows = advice.map(({ kind, reason, example: { ref, move } }, at) => ({
    text: `${at + 1}. ${DRILL_LABELS[kind]}`,
    detail: reason,
    buttons: [
      { label: "Drill", command: show(COURSE, "train", kind) },
      { label: "Example", command: namedControl("example", `${ref} ${move}`) },
    ],
  }));
  return [{ kind: "list", rows }];
}

export function openInsights(host: Host): void {
  host.showPanel(new InsightsPanel(host));
}
