import { dayOf } from "../../../base/wording.ts";
import { plainText } from "../../../formats/plain_text.ts";
import { writeBackup } from "../../../storage/backup.ts";
import { Importer } from "../../../storage/importer.ts";
import type { InputFile } from "../../../storage/input_file.ts";
import { BACKUP_DOCUMENTS } from "../../backup_documents.ts";
import type { Host } from "../../host.ts";
import { control, type Panel, show } from "../panel.ts";
import type { Progress, Row, SheetItem } from "../sheet.ts";
import { BACKUP_LINK, BACKUP_TIMES } from "./backup_reminder.ts";
import { Task } from "./task.ts";

const MOST_NAMED = 100;

const ABOUT_IMPORT =
  "Add replays from other programs, or merge a backup. Nothing is added twice.";
const ABOUT_BACKUP =
  "One file holds your games, settings and progress. Import it in a browser or a terminal.";

/** Brings replays and backups in, and saves a backup. Closing it cancels an import. */
class BackupPanel implements Panel {
  readonly name = "backup";
  readonly title = BACKUP_LINK.label;
  #host: Host;
  #task: Task;
  #path = "";
  #savedAt: number;
  #progress?: Progress;
  #importer?: Importer;
  #refused: Row[] = [];

  constructor(host: Host) {
    this.#host = host;
    this.#task = new Task(host);
    this.#savedAt = host.data.documents.get(BACKUP_TIMES).savedAt;
  }

  items(): SheetItem[] {
    if (this.#task.isRunning && this.#progress) {
      const cancel = { label: "Cancel", command: control("cancel") };
      const buttons = this.#importer ? [cancel] : [];
      return [this.#progress, { kind: "buttons", buttons }];
    }
    return [
      ...this.#task.items(),
      ...this.#refusedItems(),
      { kind: "heading", text: "Import" },
      { kind: "text", text: ABOUT_IMPORT, isQuiet: true },
      ...this.#importControls(),
      ...this.#host.platform.saveFile ? this.#backupItems() : [],
    ];
  }

  control(name: string, value = ""): void {
    const { pickFiles, filesAt } = this.#host.platform;
    if (name === "path") this.#path = value;
    if (name === "cancel" && this.#importer) this.#importer.isCancelled = true;
    if (name === "save") this.#task.run(() => this.#save());
    if (name === "pick") {
      pickFiles?.(value === "folder").then((files) => this.import(files));
    }
    if (name === "read" && this.#path.trim()) {
      this.import(filesAt?.(this.#path.trim()) ?? []);
    }
  }

  close(): void {
    if (!this.#importer || !this.#task.isRunning) return;
    this.#importer.isCancelled = true;
    this.#host.warn(
      "The import is stopped. Import the same files again to add the rest",
    );
  }

  import(files: readonly InputFile[]): void {
    this.#task.run(async () => {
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
      this.#showProgress("Files read", 0, files.length);
      await importer.run(files);
      return importer.summary;
    });
  }

  #importControls(): SheetItem[] {
    const { pickFiles, filesAt } = this.#host.platform;
    const pickers = [
      { label: "Choose files", command: control("pick") },
      { label: "Choose a folder", command: control("pick", "folder") },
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
    const last = this.#savedAt
      ? ` The last was saved on ${dayOf(this.#savedAt)}.`
      : "";
    return [
      { kind: "heading", text: "Backup" },
      { kind: "text", text: ABOUT_BACKUP + last, isQuiet: true },
      {
        kind: "buttons",
        buttons: [{ label: "Save a backup", command: control("save") }],
      },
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
    this.#importer = this.#progress = undefined;
    const pieces = await Array.fromAsync(writeBackup(
      data,
      BACKUP_DOCUMENTS,
      (done, total) => this.#showProgress("Games written", done, total),
    ));
    const said = await platform.saveFile?.(
      `minesweeper-backup-${dayOf(savedAt)}.jsonl`,
      new Uint8Array(await new Blob(pieces).arrayBuffer()),
    );
    data.documents.update(BACKUP_TIMES, (it) => ({ ...it, savedAt }));
    this.#savedAt = savedAt;
    return said;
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
