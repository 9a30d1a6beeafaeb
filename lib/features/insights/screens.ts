import type { Draft } from "../../base/message.ts";
import type { Example } from "../../coach/insights_tally.ts";
import type { Command } from "../../controller/commands.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { Filters, type FilterState } from "../../controller/parts/filters.ts";
import { openStored, READING } from "../../controller/parts/stored_games.ts";
import { show } from "../../controller/screens.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import { ownOrAll } from "../../storage/claims.ts";
import { historyOf } from "../../storage/history.ts";
import { select } from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { COURSE } from "../course/entry.ts";
import { say } from "./en.ts";
import { labels } from "./entry.ts";
import { insightsItems } from "./items.ts";
import { isTelling, type RunJob, studyHistory } from "./study_history.ts";
import type { Tip } from "./tips.ts";

/** What the player's games say about how to get better. */
class InsightsPanel implements Panel {
  readonly name = "insights";
  readonly title = labels.insights;
  readonly isReturnedTo = true;
  readonly controls;
  #host: Host;
  #state: FilterState = { choices: {} };
  #filters = new Filters(
    this.#state,
    () => this.#host.redrawAfter(this.#read()),
  );
  #results: readonly Result[] = [];
  #body: readonly Draft<SheetItem>[] = [READING];
  /** Counts the readings, so that one that is no longer wanted can stop. */
  #reading = 0;

  constructor(host: Host) {
    this.#host = host;
    this.controls = {
      ...this.#filters.controls,
      filter: (): void => void (this.#state.showsAll = true),
      example: (example: string): void => this.#openExample(example),
    };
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
    const choose = {
      label: say.chooseGames,
      command: control(this.controls, "filter"),
    };
    const filters: Draft<SheetItem>[] = this.#state.showsAll
      ? this.#filters.items({ canSort: false })
      : [{ kind: "buttons", buttons: [choose] }];
    return [...filters, ...this.#body];
  }

  close(): void {
    this.#reading++;
  }

  #openExample(example: string): void {
    const [ref, move] = example.split(" ");
    const result = this.#results.find(({ id }) => id === ref);
    this.#host.redrawAfter(
      openStored(this.#host, result, "review", Number(move)),
    );
  }

  async #read(): Promise<void> {
    const host = this.#host;
    const reading = ++this.#reading;
    const run: RunJob = (job, args, progress) =>
      new Promise((resolve) => {
        const stop = (): void => resolve(undefined);
        if (reading !== this.#reading) return stop();
        const label = say.gamesReviewed;
        this.#body = [{ kind: "progress", label, ...progress }];
        host.work(job, args, resolve, stop);
      });
    const found = select(this.#results, this.#state.choices);
    const results = ownOrAll(found);
    const study = await studyHistory(host.data, results, run);
    if (reading !== this.#reading) return;
    // The player's `back` went to the work that it cancelled.
    if (!study) return host.send("back");
    this.#body = insightsItems(
      study,
      {
        isFiltered: found.length < this.#results.length,
        unclaimed: found.length - results.length,
      },
      this.#tipItems,
      this.#exampleCommand,
    );
  }

  #exampleCommand = ({ ref, move }: Example): Command =>
    control(this.controls, "example", `${ref} ${move}`);

  #tipItems = (tips: readonly Tip[]): Draft<SheetItem>[] => {
    const rows = tips.map(({ title, reason, drill, example }) => ({
      text: title,
      detail: reason,
      buttons: [
        ...drill
          ? [{ label: say.drill, command: show(COURSE, "train", drill) }]
          : [],
        { label: say.example, command: this.#exampleCommand(example) },
      ],
    }));
    return [{ kind: "list", rows }];
  };
}

export const SCREENS = {
  insights: (host: Host): void => host.showPanel(new InsightsPanel(host)),
};
