import { type Draft, type Phrase, sentences } from "../../base/message.ts";
import { dayOf } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { documentsIn } from "../../controller/registry.ts";
import { show } from "../../controller/screens.ts";
import type { Progress, Row, SheetItem } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import { type DocumentKinds, writeBackup } from "../../storage/backup.ts";
import { Importer } from "../../storage/importer.ts";
import type { InputFile } from "../../storage/input_file.ts";
import { BACKUP_TIMES, noteRestored } from "./backup_reminder.ts";
import { BACKUP_LINK, HISTORY } from "./entry.ts";
import { Names } from "./names.ts";

const MOST_NAMED = 100;

const ABOUT_IMPORT =
  "Add replays from other programs, or merge a backup. Nothing is added twice.";
const ABOUT_BACKUP =
  "One file holds your games, settings and progress. Import it in a browser or a terminal.";
const ABOUT_ARRIVAL =
  "Look for the file. It counts as a backup once you say that you have it.";
const ABOUT_ERASING =
  "A browser may erase your games when it needs room, or after a time without a visit. You can ask it not to, and it may then ask for your permission.";
const KEPT =
  "The browser agreed to keep your games. Clearing its data still erases them.";
const NOT_KEPT = "The browser did not agree, so keep a backup.";

/** Brings replays and backups in, and saves a backup. Closing it cancels an import. */
class BackupPanel implements Panel {
  readonly name = "backup";
  readonly title = BACKUP_LINK.label;
  #host: Host;
  #kinds: DocumentKinds;
  #errand: Errand;
  /** A browser's prompt may never be answered, and must hold up nothing else. */
  #asking: Errand;
  #names: Names;
  #path = "";
  /** When the backup was made that the player has yet to find. */
  #unconfirmedAt?: number;
  #progress?: Progress;
  #importer?: Importer;
  #refused: Draft<Row>[] = [];

  constructor(host: Host, kinds: DocumentKinds) {
    this.#kinds = kinds;
    this.#host = host;
    this.#errand = new Errand(host);
    this.#asking = new Errand(host);
    this.#names = new Names(host);
  }

  items(): Draft<SheetItem>[] {
    if (this.#errand.isRunning && this.#progress) {
      const cancel = { label: "Cancel", command: namedControl("cancel") };
      const buttons = this.#importer ? [cancel] : [];
      return [this.#progress, { kind: "buttons", buttons }];
    }
    return [
      ...this.#errand.items(),
      ...this.#confirmItems(),
      ...this.#importer ? this.#names.items() : [],
      ...this.#refusedItems(),
      { kind: "heading", text: "Import" },
      { kind: "text", text: ABOUT_IMPORT, isQuiet: true },
      ...this.#importControls(),
      ...this.#host.platform.saveFile ? this.#backupItems() : [],
      ...this.#host.platform.askToKeepStorage ? this.#keepItems() : [],
      // They are read late, and must not move a button from under a finger.
      ...this.#importer ? [] : this.#names.items(),
    ];
  }

  control(name: string, value = ""): void {
    const { pickFiles, filesAt, askToKeepStorage } = this.#host.platform;
    this.#names.control(name, value);
    if (name === "path") this.#path = value;
    if (name === "cancel" && this.#importer) this.#importer.isCancelled = true;
    if (name === "save") this.#errand.run(() => this.#save());
    if (name === "arrived") this.#confirm();
    if (name === "keep") {
      this.#asking.run(async () =>
        await askToKeepStorage?.() ? KEPT : NOT_KEPT
      );
    }
    if (name === "pick") {
      pickFiles?.(value === "folder").then((files) =>
        files && this.import(files)
      );
    }
    if (name === "read" && this.#path.trim()) {
      this.import(filesAt?.(this.#path.trim()) ?? []);
    }
  }

  close(): void {
    if (!this.#importer || !this.#errand.isRunning) return;
    this.#importer.isCancelled = true;
    this.#host.warn(
      "The import is stopped. Import the same files again to add the rest",
    );
  }

  import(files: readonly InputFile[]): void {
    this.#errand.run(async () => {
      const importer = new Importer(this.#host.data, this.#kinds, {
        now: this.#host.now,
        onRefused: (name, detail) => {
          this.#refused.push({ text: plainText(name), detail, tone: "bad" });
        },
        onProgress: () =>
          this.#showProgress(
            `${importer.summary} Files read`,
            importer.done,
            files.length,
          ),
      });
      this.#importer = importer;
      this.#refused = [];
      this.#unconfirmedAt = undefined;
      this.#showProgress("Files read", 0, files.length);
      await importer.run(files).finally(this.#host.reloadSettings);
      await noteRestored(this.#host, importer.restored);
      return importer.summary;
    });
  }

  #importControls(): Draft<SheetItem>[] {
    const { pickFiles, picksFolders, filesAt } = this.#host.platform;
    const folder = {
      label: "Choose a folder",
      command: namedControl("pick", "folder"),
    };
    const pickers = [
      { label: "Choose files", command: namedControl("pick") },
      ...picksFolders?.() ? [folder] : [],
    ];
    const path: Draft<SheetItem> = {
      kind: "fields",
      label: "File or folder",
      fields: [{ name: "path", label: "Path", value: this.#path }],
      submit: { label: "Import", command: namedControl("read") },
    };
    const imported = {
      label: "Imported games",
      command: show(HISTORY, "history", "imported"),
    };
    return [
      ...filesAt ? [path] : [],
      { kind: "buttons", buttons: [...pickFiles ? pickers : [], imported] },
    ];
  }

  #backupItems(): Draft<SheetItem>[] {
    const { data, platform } = this.#host;
    const { savedAt } = data.documents.get(BACKUP_TIMES);
    const last = savedAt && `The last was saved on ${dayOf(savedAt)}.`;
    const text = sentences(ABOUT_BACKUP, platform.backupNote, last);
    return [
      { kind: "heading", text: "Backup" },
      { kind: "text", text, isQuiet: true },
      {
        kind: "buttons",
        buttons: [{ label: "Save a backup", command: namedControl("save") }],
      },
    ];
  }

  #confirmItems(): Draft<SheetItem>[] {
    if (this.#unconfirmedAt === undefined) return [];
    const arrived = {
      label: "I have the file",
      command: namedControl("arrived"),
    };
    return [
      { kind: "text", text: ABOUT_ARRIVAL, isNews: true },
      { kind: "buttons", buttons: [{ ...arrived, isPrimary: true }] },
    ];
  }

  #keepItems(): Draft<SheetItem>[] {
    const keep = {
      label: "Ask to keep my games",
      command: namedControl("keep"),
    };
    return [
      { kind: "heading", text: "This browser" },
      { kind: "text", text: ABOUT_ERASING, isQuiet: true },
      { kind: "buttons", buttons: [keep] },
      ...this.#asking.items(),
    ];
  }

  #refusedItems(): Draft<SheetItem>[] {
    const { length } = this.#refused;
    if (length === 0) return [];
    const text = length > MOST_NAMED
      ? `The first ${MOST_NAMED} files that were skipped`
      : "Skipped";
    const rows = this.#refused.slice(0, MOST_NAMED);
    return [{ kind: "heading", text }, { kind: "list", rows }];
  }

  #showProgress(label: string, done: number, total: number): void {
    this.#progress = { kind: "progress", label, done, total };
    queueMicrotask(this.#host.redraw);
  }

  async #save(): Promise<Phrase | undefined> {
    const { data, date, platform } = this.#host;
    const savedAt = date();
    this.#importer = this.#progress = this.#unconfirmedAt = undefined;
    let shortfall: Phrase | undefined;
    const pieces = await Array.fromAsync(writeBackup(
      data,
      this.#kinds,
      (done, total) => this.#showProgress("Games written", done, total),
      (text) => shortfall = text,
    ));
    const said = await platform.saveFile?.(
      `minesweeper-backup-${dayOf(savedAt)}.jsonl`,
      new Uint8Array(await new Blob(pieces).arrayBuffer()),
    );
    if (shortfall) return sentences(said, common.failed(shortfall));
    if (platform.cannotConfirmSaves) this.#unconfirmedAt = savedAt;
    else this.#countBackup(savedAt);
    return said;
  }

  #confirm(): void {
    if (this.#unconfirmedAt === undefined) return;
    this.#countBackup(this.#unconfirmedAt);
    this.#unconfirmedAt = undefined;
    this.#errand.run(() =>
      Promise.resolve("That file now counts as your backup.")
    );
  }

  #countBackup(savedAt: number): void {
    this.#host.data.documents.update(
      BACKUP_TIMES,
      (it) => ({ ...it, savedAt }),
    );
  }
}

/** Opens the panel, perhaps on `files` that the player has already chosen. */
export function openBackup(
  host: Host,
  _?: string,
  files?: readonly InputFile[],
): void {
  host.useAll((codes) => {
    const panel = new BackupPanel(host, documentsIn(codes));
    host.showPanel(panel);
    if (files) panel.import(files);
  });
}
