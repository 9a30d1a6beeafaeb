// Drives `createController` by steps written as text, and reads its public fields.
import { STEP_MS } from "./world.ts";

export const INPUTS = new URL("inputs/", import.meta.url);

const SIGNS = {
  covered: "H",
  flag: "F",
  question: "?",
  mine: "*",
  exploded: "@",
  "wrong-flag": "X",
};

export function storeOf(texts = new Map()) {
  return {
    read: (key) => texts.get(key),
    write: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    readAll: (folder) =>
      [...texts].filter(([key]) => key.startsWith(`${folder}/`)),
  };
}

export const cellsOf = ({ width, height, at }) =>
  Array.from({ length: width * height }, (_, cell) => at(cell));

/** The fields by name. One that is absent is `null`, so that its coming is seen. */
const pick = (object, names) =>
  object
    ? Object.fromEntries(names.split(" ").map((it) => [it, object[it] ?? null]))
    : null;

/** By action, as their order may change and more may come. */
const offered = (buttons = []) =>
  Object.fromEntries(
    buttons.map(({ action, isOn }) => [action, Number(!!isOn)]).sort(),
  );

/** The numbers under each label, without the words around them. */
const numbersIn = (figures = []) =>
  Object.fromEntries(
    figures.map((
      [label, text],
    ) => [label, text.match(/\d+([.:]\d+)*/g)?.join(" ") ?? ""]),
  );

function boardFields(board) {
  const cells = cellsOf(board);
  const where = (has) =>
    cells.flatMap((it, cell) => has(it) ? [cell] : []).join(" ");
  const signs = cells.map(({ tile }) => SIGNS[tile] ?? tile).join("");
  return {
    tiles: signs.match(new RegExp(`.{${board.width}}`, "g")).join("/"),
    odds: cells.map(({ odds }) => odds ?? "").join(" ").trimEnd(),
    revealed: cells.filter((it) => it.isRevealed).length,
    beyond: where((it) => it.isBeyond),
    ...Object.fromEntries(["clue", "marked", "safe", "mine"].map((
      name,
    ) => [`highlight.${name}`, where((it) => it.highlight === name)])),
    ...pick(board, "usualOdds focus"),
  };
}

const prefixed = (prefix, names, object) =>
  Object.fromEntries(
    names.split(" ").map((it) => [`${prefix}.${it}`, object?.[it] ?? null]),
  );

/** What docs/reference/library.md promises of a controller: no wording, and no sheet's contents. */
export function fieldsOf({ view, source, isBusy }, { encodeGameId }) {
  const { records, timeline } = view;
  return {
    ...pick(
      view,
      "screen status cursor minesLeft seconds gameId linkId cellActions " +
        "refreshMs panel pendingKeys",
    ),
    ...Object.fromEntries(
      "isGiven isPaused isNewBest isTotalUnknown warning busy reading"
        .split(" ").map((name) => [name, !!view[name]]),
    ),
    ...boardFields(view.board),
    ...prefixed(
      "settings",
      "width height mines mode logic firstClick win flood questionMarks " +
        "zeros theme flagMode holdMs cellSize",
      view.settings,
    ),
    ...prefixed("sheet", "name depth", view.sheet),
    ...prefixed("gauge", "lead", view.gauge),
    ...prefixed("timeline", "ms totalMs isPlaying speed wastedMs", timeline),
    "timeline.moves": timeline?.moves ?? null,
    buttons: offered(view.buttons),
    palette: offered(view.palette),
    figures: numbersIn(view.figures),
    details: numbersIn(view.details),
    "records.standings": records?.standings ?? null,
    "records.recent": records?.recent.map((result) =>
      pick(
        result,
        "finishedAt level mode won score ms bbbv solvedBbbv clicks " +
          "isAssisted isKnown isPractice style",
      )
    ) ?? null,
    ...prefixed("source", "format start isOwn msToBeat", source),
    "source.layout": source.layout ? encodeGameId(source.layout) : null,
    "source.moves": source.recording?.moves.length ?? null,
    "source.position": !!source.position,
    "source.partialPosition": !!source.partialPosition,
    isBusy,
  };
}

/** Returns a player of `library`, whose first step must be `start`. */
export function playerOf(library, world, store = storeOf()) {
  let controller, options, hasChanged;
  const start = (more) => {
    const onChange = () => hasChanged = true;
    const now = () => performance.now();
    const all = { ...options, ...more, store, now, onChange };
    controller = library.createController(all);
  };
  const send = (command) => controller.send(command);
  const onCell = (type) => (cell) => send({ type, cell: Number(cell) });
  const load = (source, as) => send({ type: "load", source, as });
  const steps = {
    start: (json) => start(options = JSON.parse(json)),
    /** A new run, after the last was closed; or after it was killed. */
    reopen: () => controller.close().then(steps.crash),
    crash: () => start({ resume: true }),
    wait: (ms) => world.wait(Number(ms)),
    open: onCell("open"),
    flag: onCell("flag"),
    chord: onCell("chord"),
    point: onCell("point"),
    key: (key) => send({ type: "key", key }),
    set: (json) => send({ type: "set", settings: JSON.parse(json) }),
    show: (name, subject) => send({ type: "show", name, subject }),
    seek: (ms) => send({ type: "seek", ms: Number(ms) }),
    away: (away) => send({ type: "away", away: away === "true" }),
    clear: () => send({ type: "dismiss" }),
    text: (text, as) => load(library.readSource(text), as),
    file: (name, as) =>
      load(library.readSource(Deno.readFileSync(new URL(name, INPUTS))), as),
    /** Loads the board on show. */
    own: (as) => load(controller.source, as),
    watch: (at) =>
      send({ type: "watch", id: controller.view.records?.recent[at]?.id }),
  };
  /** Waits for what is read from storage. */
  const settle = async () => {
    do {
      hasChanged = false;
      await new Promise((resolve) => setTimeout(resolve));
    } while (hasChanged);
  };
  return {
    get controller() {
      return controller;
    },
    /** A word alone is an action, unless it names a step with no argument. */
    async take(step) {
      const [name, ...words] = step.split(" ");
      world.wait(STEP_MS);
      if (words.length > 0 || steps[name]?.length === 0) {
        await steps[name](...words);
      } else send(name);
      await settle();
      return fieldsOf(controller, library);
    },
  };
}
