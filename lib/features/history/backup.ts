import { dayOf } from "../../base/wording.ts";
import { plainText } from "../../formats/plain_text.ts";
import { writeBackup } from "../../storage/backup.ts";
import { Importer } from "../../storage/importer.ts";
import type { InputFile } from "../../storage/input_file.ts";
import { BACKUP_DOCUMENTS } from "../../controller/backup_documents.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel, show } from "../../controller/panel.ts";
import type { Progress, Row, SheetItem } from "../../controller/sheet.ts";
import { BACKUP_LINK, BACKUP_TIMES, noteRestored } from "./backup_reminder.ts";
import { Names } from "./names.ts";
import { Errand } from "../../controller/parts/errand.ts";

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
  #errand: Errand;
  /** A browser's prompt may never be answered, and must hold up nothing else. */
  #asking: Errand;
  #names: Names;
  #path = "";
  /** When the backup was made that the player has yet to find. */
  #unconfirmedAt?: number;
  #progress?: Progress;
  #importer?: Importer;
  #refused: Row[] = [];

  constructor(host: Host) {
    this.#host = host;
    this.#errand = new Errand(host);
    this.#asking = new Errand(host);
    this.#names = new Names(host);
  }

  items(): SheetItem[] {
    if (this.#errand.isRunning && this.#progress) {
      const cancel = { label: "Cancel", command: control("cancel") };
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
      const importer = new Importer(this.#host.data, BACKUP_DOCUMENTS, {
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

  #importControls(): SheetItem[] {
    const { pickFiles, picksFolders, filesAt } = this.#host.platform;
    const folder = {
      label: "Choose a folder",
      command: control("pick", "folder"),
    };
    const pickers = [
      { label: "Choose files", command: control("pick") },
      ...picksFolders?.() ? [folder] : [],
    ];
    const path: SheetItem = {
      kind: "fields",
      label: "File or folder",
      fields: [{ name: "path", label: "Path", value: this.#path }],
      submit: { label: "Import", command: control("read") },
    };
    const imported = {
      label: "Imported games",
      command: show("history", "imported"),
    };
    return [
      ...filesAt ? [path] : [],
      { kind: "buttons", buttons: [...pickFiles ? pickers : [], imported] },
    ];
  }

  #backupItems(): SheetItem[] {
    const { data, platform } = this.#host;
    const { savedAt } = data.documents.get(BACKUP_TIMES);
    const last = savedAt && `The last was saved on ${dayOf(savedAt)}.`;
    const text = [ABOUT_BACKUP, platform.backupNote, last].filter(Boolean).join(
      " ",
    );
    return [
      { kind: "heading", text: "Backup" },
      { kind: "text", text, isQuiet: true },
      {
        kind: "buttons",
        buttons: [{ label: "Save a backup", command: control("save") }],
      },
    ];
  }

  #confirmItems(): SheetItem[] {
    if (this.#unconfirmedAt === undefined) return [];
    const arrived = { label: "I have the file", command: control("arrived") };
    return [
      { kind: "text", text: ABOUT_ARRIVAL, isNews: true },
      { kind: "buttons", buttons: [{ ...arrived, isPrimary: true }] },
    ];
  }

  #keepItems(): SheetItem[] {
    const keep = { label: "Ask to keep my games", command: control("keep") };
    return [
      { kind: "heading", text: "This browser" },
      { kind: "text", text: ABOUT_ERASING, isQuiet: true },
      { kind: "buttons", buttons: [keep] },
      ...this.#asking.items(),
    ];
  }

  #refusedItems(): SheetItem[] {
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

  async #save(): Promise<string | undefined> {
    const { data, date, platform } = this.#host;
    const savedAt = date();
    this.#importer = this.#progress = this.#unconfirmedAt = undefined;
    let shortfall: string | undefined;
    const pieces = await Array.fromAsync(writeBackup(
      data,
      BACKUP_DOCUMENTS,
      (done, total) => this.#showProgress("Games written", done, total),
      (text) => shortfall = text,
    ));
    const said = await platform.saveFile?.(
      `minesweeper-backup-${dayOf(savedAt)}.jsonl`,
      new Uint8Array(await new Blob(pieces).arrayBuffer()),
    );
    if (shortfall) return `${said} ${shortfall}.`;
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

export function openBackup(host: Host): void {
  host.showPanel(new BackupPanel(host));
}

/** Opens the panel on files that the player has already chosen. */
export function openImport(host: Host, files: readonly InputFile[]): void {
  const panel = new BackupPanel(host);
  host.showPanel(panel);
  panel.import(files);
}
