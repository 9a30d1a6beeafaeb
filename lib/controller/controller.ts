import { RangeRefusal } from "../base/refusal.ts";
import { checkCell, checkSize, MAX_SIDE } from "../engine/grid.ts";
import { levelOf } from "../engine/levels.ts";
import type { Source } from "../formats/source.ts";
import type { Activity, Host } from "./activities/activity.ts";
import type { Action, Command, Panel } from "./commands.ts";
import { moveCursor } from "./cursor.ts";
import type { JobRunner } from "./jobs/jobs.ts";
import { Keeper } from "./keeper.ts";
import { actionFor } from "./keys/bindings.ts";
import { knownBoard } from "./activities/play/known_board.ts";
import type { Records } from "./records.ts";
import {
  checkBoard,
  checkSettings,
  DEFAULT_SETTINGS,
  includes,
  randomSeed,
  type Settings,
} from "./settings.ts";
import type { Archive, Store } from "../storage/store.ts";
import { Study } from "./activities/study.ts";
import { Table } from "./activities/play/current_game.ts";
import { startDrill } from "./activities/drill.ts";
import { Tutorial } from "./activities/lesson.ts";
import type { View } from "./view.ts";
import { Viewer } from "./activities/replay/replay.ts";
import { capitalised } from "../base/wording.ts";
import { WorkQueue } from "./jobs/queue.ts";

const SHOWN_WARNINGS = 3;

/** What a controller starts with. */
export type ControllerOptions = Readonly<{
  /** Holds settings and games in progress. */
  store: Store;
  /** Holds results and replays. By default the store does. */
  archive?: Archive;
  /** Runs the slow work. */
  runner: JobRunner;
  /** A steady clock, in milliseconds. */
  now?: () => number;
  /** The time of day, in milliseconds since 1970. */
  date?: () => number;
  /** Returns fresh random text of letters, digits and dashes. */
  newSeed?: () => string;
  /** Settings that give way to the remembered ones. */
  defaults?: Partial<Settings>;
  /** Settings that override the remembered ones, for this run only. */
  settings?: Partial<Settings>;
  /** Makes the run's boards repeatable. */
  seed?: string;
  /** Whether to go on with the latest unfinished game. */
  resume?: boolean;
  /** The longest side of a board that the front end can show. */
  maxSide?: number;
  /** Called when the view changes other than in `send` or by `refreshMs`. */
  onChange?: () => void;
}>;

/** The whole game behind any front end: commands go in, and a view comes out. */
export class Controller {
  #options: ControllerOptions;
  #host: Host;
  #queue: WorkQueue;
  #table: Table;
  #settings: Settings;
  /** The board settings from before the menu opened. */
  #boardBefore: Partial<Settings>;
  /** A replay, drill or position in front of the game. */
  #front?: Activity;
  #panel?: Panel;
  #records?: Records;
  #isAway = false;
  #warning?: string;
  /** Each is given only once, so they stay until they are dismissed. */
  #storageWarnings: string[] = [];

  constructor(options: ControllerOptions) {
    const {
      now = () => performance.now(),
      date = Date.now,
      newSeed = randomSeed,
    } = this.#options = options;
    this.#queue = new WorkQueue(options.runner, {
      now,
      onStep: () => this.#attend(),
      onReply: () => options.onChange?.(),
      onError: (message) => this.#warning = message,
    });
    const keeper = new Keeper({
      ...options,
      now,
      date,
      warn: (message) => {
        this.#storageWarnings.push(message);
        queueMicrotask(() => options.onChange?.());
      },
    });
    const resumed = options.resume ? keeper.resume() : undefined;
    this.#settings = checkSettings({
      ...DEFAULT_SETTINGS,
      ...options.defaults,
      ...keeper.choices,
      ...resumed && !resumed.start.isFixed ? resumed.start.board : {},
      ...options.settings,
    });
    this.#boardBefore = checkBoard(this.#settings);
    this.#host = {
      now,
      date,
      newSeed,
      keeper,
      settings: () => this.#settings,
      work: this.#queue.work,
      show: (activity) => this.#front = activity,
      playKnown: (start) => {
        this.#front = undefined;
        this.#table.playKnown(start);
      },
    };
    this.#table = new Table(this.#host, resumed, options.seed);
  }

  /** What to draw now. */
  get view(): View {
    const scene = this.#activity.scene();
    const { busy, refreshMs = scene.refreshMs } = this.#queue.progress;
    return {
      ...scene,
      settings: this.#settings,
      panel: this.#panel,
      records: this.#records,
      warning: this.#warning ??
        (this.#storageWarnings.slice(0, SHOWN_WARNINGS).join(". ") ||
          undefined),
      busy,
      refreshMs,
    };
  }

  /** The board on show, for export. A game in progress gives only its position. */
  get source(): Source {
    return this.#activity.source;
  }

  /** Whether commands are waiting for slow work. */
  get isBusy(): boolean {
    return this.#queue.isBusy;
  }

  /** Carries out a command: at once, or in its turn if slow work is under way. */
  send(command: Command): void {
    const { type, key } = { type: command, key: "", ...Object(command) };
    if (type === "away") return this.#dispatch(command);
    if (this.#queue.progress.busy && (type === "back" || key === "Escape")) {
      return this.#queue.cancel();
    }
    this.#queue.add(() => this.#dispatch(command));
  }

  /** Stops any work, saves the game, and resolves when all is stored. */
  close(): Promise<void> {
    this.#queue.cancel();
    this.send({ type: "away", away: true });
    return this.#host.keeper.filed;
  }

  get #activity(): Activity {
    return this.#front ?? this.#table.play;
  }

  #attend(): void {
    const isSeen = !this.#isAway && !this.#panel;
    this.#table.play.attend(isSeen && !this.#front);
    this.#front?.attend?.(isSeen);
  }

  #dispatch(command: Command): void {
    if (typeof command === "string") return this.#act(command);
    switch (command.type) {
      case "key": {
        const action = actionFor(this.#activity.screen, command.key);
        return action && this.#act(action);
      }
      case "set":
        return this.#set(command.settings);
      case "load":
        return this.#load(command.source, command.as);
      case "watch":
        return void this.#watch(command.id);
      case "seek":
        return this.#front instanceof Viewer
          ? this.#front.seek(command.ms)
          : undefined;
      case "dismiss":
        if (!this.#warning) this.#storageWarnings.splice(0, SHOWN_WARNINGS);
        return this.#warning = undefined;
      case "away":
        this.#isAway = command.away;
        return this.#attend();
      default:
        this.#activity.cursor = checkCell(this.#activity.size, command.cell);
        if (command.type !== "point" && !this.#activity.ignoresClicks) {
          this.#act(command.type);
        }
    }
  }

  #act(action: Action): void {
    this.#warning = undefined;
    const wasCovered = this.#panel;
    const hasNewGame = this.#closePanel();
    switch (action) {
      case "menu":
      case "help":
      case "stats":
        return wasCovered === action ? undefined : this.#openPanel(action);
      case "back":
        if (wasCovered) return;
        this.#storageWarnings.splice(0, SHOWN_WARNINGS);
        if (!this.#front) break;
        this.#front = undefined;
        return;
      case "quit":
        this.#front = undefined;
        break;
      case "new":
        if (hasNewGame) return;
        if (wasCovered || this.#activity.screen !== "train") {
          return this.#newGame();
        }
        return startDrill(this.#host);
      case "restart":
        if (this.#front) break;
        return this.#table.restart();
      case "undo":
        if (!this.#front && this.#table.takeBack()) return;
        break;
      case "daily":
        this.#front = undefined;
        return this.#table.playDaily();
      case "train":
        return startDrill(this.#host);
      case "lesson":
        return this.#host.show(new Tutorial());
    }
    const activity = this.#activity;
    activity.cursor = moveCursor(activity.size, activity.cursor, action);
    activity.handle(action);
  }

  #newGame(): void {
    this.#front = undefined;
    this.#boardBefore = checkBoard(this.#settings);
    this.#table.newGame();
  }

  #openPanel(panel: Panel): void {
    this.#panel = panel;
    if (panel !== "stats") return;
    this.#records = undefined;
    this.#host.keeper.records().then((records) => {
      this.#records = records;
      this.#options.onChange?.();
    });
  }

  /** Closes any panel, and starts a game if the board settings have changed. */
  #closePanel(): boolean {
    this.#panel = undefined;
    const hasChanged = !includes(this.#settings, this.#boardBefore);
    if (hasChanged) this.#newGame();
    this.#attend();
    return hasChanged;
  }

  #set(change: Partial<Settings>): void {
    const settings = { ...this.#settings, ...change };
    this.#settings = checkSettings(settings, this.#options.maxSide);
    const { width, height, mines } = this.#settings;
    // The three numbers of a board are only valid together.
    const isResized = [change.width, change.height, change.mines].some(Boolean);
    this.#host.keeper.remember(
      isResized ? { ...change, width, height, mines } : change,
    );
    if (!this.#panel) this.#closePanel();
  }

  #load(source: Source, as?: "play" | "review"): void {
    const { layout, position, recording, player, clicks } = source;
    const spec = layout ?? position;
    if (!spec) throw new RangeRefusal("Cannot open a source with no board");
    checkSize(spec, this.#options.maxSide ?? MAX_SIDE);
    this.#warning = undefined;
    this.#closePanel();
    if (recording && as !== "play") {
      const title = capitalised(levelOf(spec)) +
        (player ? ` by ${player}` : "");
      const viewer = this.#front = new Viewer(this.#host, recording, title, {
        clicks,
        player,
      });
      viewer.handle(as === "review" ? "review" : "pause");
    } else if (position && !layout && as !== "play") {
      this.#front = new Study(this.#host, position);
    } else this.#host.playKnown(knownBoard(source, this.#settings));
  }

  async #watch(id: string): Promise<void> {
    const recording = await this.#host.keeper.replay(id);
    if (recording) {
      const { layout } = recording;
      this.send({
        type: "load",
        source: { format: "game", layout, recording },
      });
    } else this.#warning = "Cannot find the replay of that game";
    this.#options.onChange?.();
  }
}
