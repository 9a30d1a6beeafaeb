import { type Draft, type Message, sentences } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { followHistory, READING } from "../../controller/parts/stored_games.ts";
import { documentsIn } from "../../controller/registry.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import type { DocumentKinds } from "../../storage/backup.ts";
import { dailyResults } from "../../storage/daily_results.ts";
import { historyOf } from "../../storage/history.ts";
import { select } from "../../storage/query.ts";
import type { Result } from "../../storage/results.ts";
import { BackupSaver } from "./backup_saver.ts";
import { say } from "./en.ts";

/** Asks before it deletes the games of a level or of all, and offers a backup first. */
class AfreshPanel implements Panel {
  readonly name = "afresh";
  readonly title = say.afresh;
  readonly controls;
  #host: Host;
  #errand: Errand;
  #saver: BackupSaver;
  #refresh: () => boolean;
  #all?: Result[];
  /** The level that the statistics showed, unless every game is of that level. */
  #offered?: string;
  #level?: string;
  /** Only these are deleted, so a game that another window finishes meanwhile stays. */
  #doomed: Result[] = [];
  #isDone = false;

  constructor(host: Host, kinds: DocumentKinds, level?: string) {
    this.#host = host;
    this.#errand = new Errand(host);
    this.#saver = new BackupSaver(host, kinds, this.#errand);
    this.#offered = this.#level = level;
    this.controls = {
      ...this.#saver.controls,
      scope: (level: string): void => this.#choose(level || undefined),
      confirm: (): void => {
        if (this.#all && !this.#isDone) this.#errand.run(() => this.#delete());
      },
    };
    this.#refresh = followHistory(host, (results) => {
      const isOnlyLevel = results.every((it) => it.level === level);
      if (!this.#all && isOnlyLevel) this.#offered = this.#level = undefined;
      this.#all = results;
      this.#choose(this.#level);
    });
  }

  items(): Draft<SheetItem>[] {
    if (this.#isDone) return this.#errand.items();
    if (!this.#refresh()) return [READING];
    const buttons: Draft<Offer>[] = [
      { label: say.keep, command: "back", isPrimary: true },
      ...this.#host.platform.saveFile ? [this.#saver.offer] : [],
      { label: say.deleteGames, command: control(this.controls, "confirm") },
    ];
    return [
      ...this.#offered ? [this.#scopeChoice(this.#offered)] : [],
      { kind: "text", text: this.#loss },
      { kind: "text", text: say.whatStays, isQuiet: true },
      { kind: "buttons", buttons },
      ...this.#errand.items(),
      ...this.#saver.items(),
    ];
  }

  /** A finished game under the panels would go on showing the old records. */
  close(): void {
    const { screen, status } = this.#host.activity().scene();
    const isOver = screen === "play" && (status === "won" || status === "lost");
    if (this.#isDone && isOver) this.#host.send("new");
  }

  get #loss(): Message {
    const imported = this.#doomed.filter((it) => it.isImported).length;
    const days = (this.#level ?? "daily") === "daily" &&
      Object.keys(dailyResults(this.#host.data.documents)).length;
    return sentences(
      say.aboutAfresh(this.#doomed.length, imported),
      days && say.daysGoToo(days),
    );
  }

  #scopeChoice(level: string): Draft<SheetItem> {
    const option = (label: Message, value?: string): Draft<Offer> => ({
      label,
      command: control(this.controls, "scope", value),
    });
    return {
      kind: "choice",
      label: say.afreshFor,
      options: [option(common.level(level), level), option(say.allLevels)],
      chosen: this.#level ? 0 : 1,
    };
  }

  #choose(level?: string): void {
    this.#level = level;
    this.#doomed = select(this.#all ?? [], { level });
  }

  async #delete(): Promise<Message> {
    const level = this.#level;
    await historyOf(this.#host.data).startAfresh(this.#doomed, level);
    this.#isDone = true;
    return say.startedAfresh(level);
  }
}

export function openAfresh(host: Host, level?: string): void {
  host.useAll((codes) =>
    host.showPanel(new AfreshPanel(host, documentsIn(codes), level))
  );
}
