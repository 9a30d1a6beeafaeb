import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { decodeMoves } from "../../lib/formats/own_replay.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { start } from "../support/controller.ts";

const MOST_SET_ASIDE = 20;

const oneOf = (weight, ...steps) => ({
  weight,
  arbitrary: fc.constantFrom(...steps),
});

const STEPS = fc.array(
  fc.tuple(
    fc.nat(2),
    fc.oneof(
      {
        weight: 8,
        arbitrary: fc.record({
          type: fc.constantFrom("open", "open", "flag"),
          cell: fc.nat(15),
        }),
      },
      oneOf(3, "new", "restart", "undo", "daily"),
      oneOf(2, "right", "pause", "hint", "hide", "show", "file"),
      oneOf(3, "quit and start", "crash and start", "reload", "continue"),
      oneOf(1, "discard", "replace many"),
    ),
  ),
  { minLength: 30, maxLength: 80 },
);

const ANY_BOARD = { width: 16, height: 16 };
const movesOf = ({ moves }) =>
  decodeMoves(moves, ANY_BOARD).map(({ kind, cell }) => `${kind} ${cell};`);
const hasMoves = (saved) => saved.moves.length / 2 > saved.given;

/** Whether a save or a replay has all the moves of an earlier save. */
function holds(later, earlier) {
  // Mines are laid at the first open, and again if that is undone.
  const isSameBoard = !earlier.layout ||
    !movesOf(earlier).join().includes("open") ||
    earlier.layout === (later.layout ?? later.board);
  return isSameBoard &&
    movesOf(later).join("").startsWith(movesOf(earlier).join(""));
}

/** Three windows on one store, with what a player can do in each. */
class Windows {
  store = memoryStore();
  /** The ids of the games that were won or lost, once for each result. */
  finished = [];
  #windowStores = [0, 1, 2].map(memoryStore);
  players = [0, 1, 2].map((at) => this.#open(at));

  #open(at) {
    const write = (key, text) => {
      const { finishedAt, id } = JSON.parse(text);
      if (key.startsWith("games/")) {
        assert(!this.finished.includes(id), `${key} was revived`);
        if (finishedAt) this.finished.push(id);
      }
      this.store.write(key, text);
    };
    return start({
      store: { ...this.store, write },
      windowStore: this.#windowStores[at],
      resume: true,
      settings: { width: 4, height: 4, mines: 4 },
    });
  }

  gameIn(at) {
    return this.#windowStores[at].read("game-id");
  }

  stored(folder) {
    return this.store.readAll(folder).map(([, text]) => JSON.parse(text));
  }

  async take(at, step) {
    const player = this.players[at];
    const rows = () => {
      player.send("games");
      return player.view.sheet.items[0].rows ?? [];
    };
    if (step === "file") await new Promise((done) => setTimeout(done));
    else if (step === "hide" || step === "show") {
      player.send({ type: "away", away: step === "hide" });
    } else if (step === "continue") {
      player.send(rows().at(-1)?.command ?? "back");
    } else if (step === "discard") {
      const [button] = rows().flatMap(({ buttons = [] }) => buttons);
      player.send(...button ? [button.command] : [], "back");
    } else if (step === "replace many") {
      for (let game = 0; game < 8; game++) {
        player.send("new", { type: "flag", cell: game }, "new");
      }
    } else if (["quit and start", "crash and start", "reload"].includes(step)) {
      if (step !== "crash and start") await player.controller.close();
      if (step !== "reload") this.#windowStores[at] = memoryStore();
      this.players[at] = this.#open(at);
    } else player.send(step);
    player.wait(100);
  }
}

Deno.test("windows: every move is in a save or a result, unless the player discarded it or 20 newer were set aside", () =>
  fc.assert(
    fc.asyncProperty(STEPS, async (steps) => {
      const windows = new Windows();
      const ended = new Set();
      for (const [at, step] of steps) {
        const before = windows.stored("games");
        const { message: said } = windows.players[at].view;
        const shown = windows.gameIn(at);
        await windows.take(at, step);
        const saves = windows.stored("games");
        const setAside = saves.filter((it) =>
          it.isSetAside && (!it.daily || it.isPractice || it.isCounted)
        );
        assert(setAside.length <= MOST_SET_ASIDE);
        const kept = [...saves, ...windows.stored("replays")];
        const lost = before.filter((saved) =>
          hasMoves(saved) && !kept.some((later) => holds(later, saved))
        );
        const overflowed = (saved) =>
          setAside.length === MOST_SET_ASIDE && saved.isSetAside &&
          setAside.every(({ savedAt }) => savedAt >= saved.savedAt);
        // A game that goes on after its result ends without another.
        const endedAgain = (saved) => saved.isCounted && step.type === "open";
        const unexplained = lost.filter((it) =>
          !overflowed(it) && !endedAgain(it)
        );
        for (const { id } of lost.filter(endedAgain)) ended.add(id);
        const allowed = step === "undo" || step === "discard" ? 1 : 0;
        assert(
          unexplained.length <= allowed,
          `${JSON.stringify(step)} lost ${JSON.stringify(unexplained)}`,
        );

        const { warning, message = "" } = windows.players[at].view;
        assertEquals(warning, undefined);
        if (message !== said && message.includes("ended")) {
          assert(windows.finished.includes(shown) || ended.has(shown), message);
        }
      }
      for (const { controller } of windows.players) await controller.close();
      const results = windows.stored("results");
      assertEquals(results.length, windows.finished.length);
      const counted = results.filter((it) =>
        it.level === "daily" && !it.isPractice
      );
      assert(counted.length <= 1, "The daily counted twice");
    }),
    { seed: 10, numRuns: 100 },
  ));
