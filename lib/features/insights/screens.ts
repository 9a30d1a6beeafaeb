import type { Draft } from "../../base/message.ts";
import { KIND_LABELS } from "../../coach/en/course.ts";
import type { Advice } from "../../coach/insights.ts";
import type { InsightsTally } from "../../coach/insights_tally.ts";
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
import { INSIGHTS_JOBS, labels } from "./entry.ts";
import { insightsItems } from "./items.ts";
import { type AddGames, isTelling, tallyHistory } from "./tally_history.ts";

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
    const addGames: AddGames = (before, games, progress) =>
      new Promise<InsightsTally | undefined>((resolve) => {
        const stop = (): void => resolve(undefined);
        if (reading !== this.#reading) return stop();
        const label = say.gamesReviewed;
        this.#body = [{ kind: "progress", label, ...progress }];
        host.work(INSIGHTS_JOBS.tallyGames, [before, games], resolve, stop);
      });
    const results = ownOrAll(select(this.#results, this.#state.choices));
    const tally = await tallyHistory(host.data, results, addGames);
    if (reading !== this.#reading) return;
    if (tally) this.#body = insightsItems(tally, results, this.#adviceItems);
    // The player's `back` went to the work that it cancelled.
    else host.send("back");
  }

  #adviceItems = (advice: readonly Draft<Advice>[]): Draft<SheetItem>[] => {
    const rows = advice.map(({ kind, reason, example: { ref, move } }, at) => ({
      text: say.ranked(at + 1, KIND_LABELS[kind]),
      detail: reason,
      buttons: [
        { label: say.drill, command: show(COURSE, "train", kind) },
        {
          label: say.example,
          command: control(this.controls, "example", `${ref} ${move}`),
        },
      ],
    }));
    return [{ kind: "list", rows }];
  };
}

export const SCREENS = {
  insights: (host: Host): void => host.showPanel(new InsightsPanel(host)),
};
