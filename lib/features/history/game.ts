import type { Draft } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { download, downloadItems } from "../../controller/parts/downloads.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { runFigures } from "../../controller/parts/figures.ts";
import { boardOfReplay } from "../../controller/parts/given_board.ts";
import { READING } from "../../controller/parts/stored_games.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import type { Source } from "../../formats/source.ts";
import { historyOf } from "../../storage/history.ts";
import type { Result } from "../../storage/results.ts";
import { resultText } from "../../storage/statistics.ts";
import { playGiven } from "../play/entry.ts";
import { confirmDeletion } from "./confirm_deletion.ts";
import { whenText } from "./result_row.ts";

const DELETE: Draft<Offer> = {
  label: "Delete",
  command: namedControl("delete"),
};

function describe(result: Result): string {
  const { isImported, isPractice, isKnown, player, style } = result;
  return [
    whenText(result),
    player && `by ${player}`,
    isImported && "imported",
    isPractice && "practice",
    isKnown && "board known in advance",
    result.logic && `${result.logic} logic`,
    result.firstClick && `first click ${result.firstClick}`,
    style === "nf" && "no flags",
  ].filter(Boolean).join(", ");
}

function offersFor(source: Source): Draft<Offer>[] {
  return [
    { label: "Watch", command: { type: "load", source }, isPrimary: true },
    { label: "Review", command: { type: "load", source, as: "review" } },
    { label: "Play again", command: namedControl("again") },
    { label: "Race", command: { type: "load", source, as: "race" } },
  ];
}

/** One game of the history, and what can be done with it. */
class GamePanel implements Panel {
  readonly name = "game";
  readonly title = "Game";
  readonly isReturnedTo = true;
  readonly controls = {
    download: (extension: string): void =>
      this.#errand.run(async () =>
        this.#source && await download(this.#host, this.#source, extension)
      ),
  };
  #host: Host;
  #errand: Errand;
  #result?: Result;
  #source?: Source;

  constructor(host: Host, id: string) {
    const history = historyOf(host.data);
    this.#host = host;
    this.#errand = new Errand(host);
    this.#errand.run(async () => {
      const result = await history.result(id);
      this.#source = result && await history.sourceOf(result);
      this.#result = result;
      if (!result) return "That game is not in the history.";
      if (!this.#source) return "Its replay cannot be read.";
    });
  }

  items(): Draft<SheetItem>[] {
    const result = this.#result;
    const source = this.#source;
    if (!result) {
      return this.#errand.isRunning ? [READING] : this.#errand.items();
    }
    const canSave = source && this.#host.platform.saveFile;
    return [
      { kind: "heading", text: resultText(result) },
      { kind: "text", text: describe(result), isQuiet: true },
      { kind: "figures", figures: runFigures(result) },
      {
        kind: "buttons",
        buttons: [...source ? offersFor(source) : [], DELETE],
      },
      ...canSave ? downloadItems(this.controls, source) : [],
      ...this.#errand.items(),
    ];
  }

  control(name: string): void {
    const { data } = this.#host;
    const result = this.#result;
    const source = this.#source;
    if (name === "again" && source?.recording) {
      const { recording } = source;
      playGiven(this.#host, boardOfReplay({ ...source, recording }));
    }

    if (name === "delete" && result) {
      const question = `${resultText(result)}. Its replay goes with it.`;
      confirmDeletion(this.#host, question, () =>
        this.#errand.run(async () => {
          await historyOf(data).remove([result]);
          this.#result = undefined;
          return "The game is deleted.";
        }));
    }
  }
}

export function openGame(host: Host, id = ""): void {
  host.showPanel(new GamePanel(host, id));
}
