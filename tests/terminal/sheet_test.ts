import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { show } from "../support/controller.ts";
import { DEFAULT_SETTINGS } from "../../lib/controller/settings.ts";
import { styleOf } from "../../lib/terminal/screen/style.ts";
import { textOf } from "../../lib/terminal/screen/text_flow.ts";
import { layOut } from "../../lib/terminal/sheet/layout.ts";
import { click, FULL_COLOUR, press, startUi } from "../support/terminal_ui.ts";

const [DOWN, END, WHEEL_DOWN] = ["\x1b[B", "\x1b[F", press(65, "5;5")];
const SIZES = [[24, 10], [40, 16], [80, 24], [130, 45]]
  .map(([width, height]) => ({ width, height }));

const controlNamed = (name) => ({ type: "control", name });
const offer = (label) => ({ label, command: controlNamed(label) });
const row = (text, rest) => ({ text, command: controlNamed(text), ...rest });
const picture = {
  width: 3,
  height: 2,
  at: (cell) => ({ tile: cell < 3 ? "covered" : 1 }),
};

const CHART = {
  kind: "chart",
  chart: {
    title: "Times",
    summary: "They fell.",
    points: [[0, 0], [1, 1]],
    line: [[0, 1], [1, 0]],
    xLabels: ["May", "June"],
    yLabels: ["10s", "15s", "20s"],
  },
};

const GRID = {
  kind: "grid",
  columns: ["Mo", "Tu", "We"],
  cells: [
    null,
    row("1", { tone: "good" }),
    row("2", { tone: "bad" }),
    row("30"),
  ],
};

const ITEMS = [
  { kind: "choice", label: "Pick", options: ["a", "b"].map(offer), chosen: 0 },
  { kind: "text", text: `${"Long prose. ".repeat(60)}Finis.` },
  {
    kind: "fields",
    label: "Who",
    fields: [{ name: "name", label: "Name", value: "Ada" }],
    submit: offer("Find"),
  },
  CHART,
  { kind: "heading", text: "Games" },
  {
    kind: "list",
    rows: [
      row("First", { detail: "Detail", buttons: [offer("Drop")], picture }),
      row("Second", { tone: "current" }),
    ],
  },
  GRID,
  { kind: "progress", label: "Mastered", done: 1, total: 4 },
  { kind: "figures", figures: [["Played", "7"]] },
  { kind: "buttons", buttons: ["Yes", "No"].map(offer) },
  { kind: "terms", terms: [["ZiNi", "the last word"]] },
];

function openSheet(options) {
  const worked = [];
  const controls = Object.fromEntries(
    "a b name Find First Drop Second 1 2 30 Yes No".split(" ").map((
      name,
    ) => [name, (value) => worked.push(value ? `${name}=${value}` : name)]),
  );
  const open = (host) =>
    host.showPanel({
      name: "sample",
      title: "Sample",
      items: () => ITEMS,
      controls,
    });
  const screen = startUi({ screens: { sample: open }, ...options });
  screen.player.send(show("sample"));
  screen.type();
  return { screen, worked };
}

Deno.test("sheet: at any size, Down and the wheel each bring every part into view", () => {
  const words = "Pick Finis. Ada Times June fell. Games Detail Drop Second " +
    "30 Mastered Played Yes word";
  for (const size of SIZES) {
    for (const key of [DOWN, WHEEL_DOWN]) {
      const { screen } = openSheet({ size, look: FULL_COLOUR });
      let seen = "";
      for (let step = 0; step < 80; step++) {
        seen += screen.text;
        screen.type(key);
      }
      assertEquals(words.split(" ").filter((it) => !seen.includes(it)), []);
    }
  }
});

Deno.test("sheet: at any size, Tab reaches every control in turn", () => {
  for (const size of SIZES) {
    const { screen, worked } = openSheet({ size });
    screen.type("l" + "\t\r".repeat(10));
    assertEquals(
      worked.join(" "),
      "b Find Find First Drop Second 1 2 30 Yes No",
    );
  }
});

Deno.test("sheet: every control can be clicked", () => {
  const { screen, worked } = openSheet({ size: { width: 100, height: 60 } });
  for (const text of ["b  ", "Find", "First", "Drop", "Second", "30", "No"]) {
    screen.type(click(0, screen.find(text)));
  }
  assertEquals(worked.join(" "), "b Find First Drop Second 30 No");
});

Deno.test("sheet: a field takes a paste and any letter, and a digit presses a row", () => {
  const { screen, worked } = openSheet();
  screen.type("\tq\x1b[200~ Lovelace\n\x1b[201~\t2");
  assertEquals(worked, ["name=Adaq", "name=AdaLovelace", "Second"]);
  assert(!screen.ui.wantsQuit);
});

Deno.test("sheet: going back finds the focus where it was", () => {
  const screen = startUi();
  screen.type(`m${END}\r`);
  assertEquals(screen.player.view.sheet.depth, 2);
  screen.type("\x1b");
  assertStringIncludes(screen.focused, "Settings");
});

function sheetText(items, width = 78) {
  const style = styleOf(DEFAULT_SETTINGS, {
    depth: "none",
    isAscii: true,
    isDark: true,
  });
  return layOut(items, { width, style, isPrinted: true }).lines
    .map((line) => textOf(line).trimEnd());
}

Deno.test("printed sheet: plots a chart, sets out a grid, and leaves out the controls", () => {
  assertEquals(sheetText([CHART, GRID], 19), [
    "Times",
    "20s +*            .",
    "    | **",
    "    |  ***",
    "    |    ***",
    "15s +      **",
    "    |       ***",
    "    |         ***",
    "    |           **",
    "10s +.            *",
    "    +--------------",
    "     May       June",
    "They fell.",
    "",
    "Mo   Tu   We",
    "      1+   2X",
    "30",
  ]);
  const text = sheetText(ITEMS).join("\n");
  assertMatch(text, /# +# +# +First\n +1 +1 +1 +Detail/);
  assert(!/Pick|Find|Drop|Yes/.test(text));
});
