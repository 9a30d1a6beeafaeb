import { type Draft, type Message, sentences } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { documentsIn } from "../../controller/registry.ts";
import type { Offer, Row, SheetItem } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import type { DocumentKinds } from "../../storage/backup.ts";
import { Importer } from "../../storage/importer.ts";
import type { InputFile } from "../../storage/input_file.ts";
import { BACKUP_TIMES, noteRestored } from "./backup_reminder.ts";
import { BackupSaver, localDayOf } from "./backup_saver.ts";
import { say } from "./en.ts";
import { labels } from "./entry.ts";
import { Names } from "./names.ts";

const MOST_NAMED = 100;

/** Brings replays and backups in, and saves a backup. Closing it cancels an import. */
class BackupPanel implements Panel {
  readonly name = "backup";
  readonly title = labels.backup;
  readonly controls = {
    path: (text: string): void => void (this.#path = text),
    read: (): void => this.#read(),
    pick: (what: string): void => void this.#pick(what === "folder"),
    cancel: (): void => this.#cancel(),
    save: (): void => this.#save(),
    arrived: (): void => this.#saver.controls.arrived(),
    keep: (): void =>
      this.#asking.run(async () =>
        await this.#host.platform.askToKeepStorage?.() ? say.kept : say.notKept
      ),
    claim: (name: string): void => this.#names.setClaimed(name, true),
    disclaim: (name: string): void => this.#names.setClaimed(name, false),
    "more-names": (): void => this.#names.showMore(),
  };
  #host: Host;
  #kinds: DocumentKinds;
  #errand: Errand;
  /** A browser's prompt may never be answered, and must hold up nothing else. */
  #asking: Errand;
  #saver: BackupSaver;
  #names: Names;
  #path = "";
  #importer?: Importer;
  #refused: Draft<Row>[] = [];

  constructor(host: Host, kinds: DocumentKinds) {
    this.#kinds = kinds;
    this.#host = host;
    this.#errand = new Errand(host);
    this.#asking = new Errand(host);
    this.#saver = new BackupSaver(host, kinds, this.#errand);
    this.#names = new Names(host);
  }

  items(): Draft<SheetItem>[] {
    if (this.#errand.progress) {
      const buttons = this.#importer
        ? [this.#offer(common.cancel, "cancel")]
        : [];
      return [this.#errand.progress, { kind: "buttons", buttons }];
    }
    return [
      ...this.#errand.items(),
      ...this.#saver.items(),
      ...this.#importer ? this.#names.items(this.controls) : [],
      ...this.#refusedItems(),
      { kind: "heading", text: say.importHeading },
      { kind: "text", text: say.aboutImport, isQuiet: true },
      ...this.#importControls(),
      ...this.#host.platform.saveFile ? this.#backupItems() : [],
      ...this.#host.platform.askToKeepStorage ? this.#keepItems() : [],
      // They are read late, and must not move a button from under a finger.
      ...this.#importer ? [] : this.#names.items(this.controls),
    ];
  }

  close(): void {
    if (!this.#importer || !this.#errand.isRunning) return;
    this.#cancel();
    this.#host.warn(say.importStopped);
  }

  import(files: readonly InputFile[]): void {
    this.#errand.run(async () => {
      const importer = new Importer(this.#host.data, this.#kinds, {
        now: this.#host.now,
        onRefused: (name, detail) => {
          this.#refused.push({ text: plainText(name), detail, tone: "bad" });
        },
        onProgress: () =>
          this.#errand.showProgress(
            sentences(
              importer.tally.added > 0 && importer.summary,
              say.filesRead,
            ),
            importer.done,
            files.length,
          ),
      });
      this.#importer = importer;
      this.#refused = [];
      this.#errand.showProgress(say.filesRead, 0, files.length);
      await importer.run(files).finally(this.#host.reloadSettings);
      await noteRestored(this.#host, importer.restored);
      return importer.summary;
    });
  }

  #save(): void {
    if (!this.#errand.isRunning) this.#importer = undefined;
    this.#saver.controls.save();
  }

  #cancel(): void {
    if (this.#importer) this.#importer.isCancelled = true;
  }

  #read(): void {
    const path = this.#path.trim();
    if (path) this.import(this.#host.platform.filesAt?.(path) ?? []);
  }

  async #pick(isFolder: boolean): Promise<void> {
    const files = await this.#host.platform.pickFiles?.(isFolder);
    if (files) this.import(files);
  }

  #offer(
    label: Message,
    name: keyof BackupPanel["controls"],
    value?: string,
  ): Draft<Offer> {
    return { label, command: control(this.controls, name, value) };
  }

  #importControls(): Draft<SheetItem>[] {
    const { pickFiles, picksFolders, filesAt } = this.#host.platform;
    const pickers = [
      this.#offer(say.chooseFiles, "pick"),
      ...picksFolders?.()
        ? [this.#offer(say.chooseFolder, "pick", "folder")]
        : [],
    ];
    const path: Draft<SheetItem> = {
      kind: "fields",
      label: say.fileOrFolder,
      fields: [{ name: "path", label: say.path, value: this.#path }],
      submit: this.#offer(say.import, "read"),
    };
    return [
      ...filesAt ? [path] : [],
      { kind: "buttons", buttons: pickFiles ? pickers : [] },
    ];
  }

  #backupItems(): Draft<SheetItem>[] {
    const { data, platform } = this.#host;
    const { savedAt } = data.documents.get(BACKUP_TIMES);
    const last = savedAt && say.lastBackup(localDayOf(savedAt));
    const text = sentences(say.aboutBackup, platform.backupNote, last);
    return [
      { kind: "heading", text: say.backup },
      { kind: "text", text, isQuiet: true },
      { kind: "buttons", buttons: [this.#saver.offer] },
    ];
  }

  #keepItems(): Draft<SheetItem>[] {
    return [
      { kind: "heading", text: say.thisBrowser },
      { kind: "text", text: say.aboutErasing, isQuiet: true },
      { kind: "buttons", buttons: [this.#offer(say.askToKeep, "keep")] },
      ...this.#asking.items(),
    ];
  }

  #refusedItems(): Draft<SheetItem>[] {
    const { length } = this.#refused;
    if (length === 0) return [];
    const text = length > MOST_NAMED
      ? say.firstSkipped(MOST_NAMED)
      : say.skipped;
    const rows = this.#refused.slice(0, MOST_NAMED);
    return [{ kind: "heading", text }, { kind: "list", rows }];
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
