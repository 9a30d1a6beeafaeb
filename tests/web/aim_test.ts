import { assert, assertEquals, assertMatch } from "@std/assert";
import { turnedCell } from "../../lib/controller/turned.ts";
import { neighbours } from "../../lib/engine/grid.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { deal } from "../../lib/generator/deal.ts";
import { EXPERT_LINK, linkTo } from "./boards.ts";
import { handOf, phone } from "./finger.ts";
import { pageTest } from "./harness.ts";

// A finger acts where it lands, however wide it is and however it aims.

const cursorOf = async (me) =>
  (await me.page.getAttribute(".cell[tabindex]", "aria-label"))
    .match(/row \d+, column \d+/)[0];

for (
  const [width, height, spec, isTurned] of [
    [320, 568, LEVELS.beginner],
    [360, 740, { width: 16, height: 6, mines: 14 }, true],
    [412, 915, { width: 14, height: 14, mines: 20 }],
  ]
) {
  const options = { mode: "random", firstClick: "opening", start: 0 };
  const layout = deal({ ...spec, ...options, seed: "aim" });
  const size = isTurned ? { width: spec.height, height: spec.width } : spec;
  const isMine = (at) => layout.mined[isTurned ? turnedCell(size, at) : at];
  pageTest(
    `every touch of a whole game lands, at ${width} px`,
    phone(width, height, { hash: `#${encodeGameId(layout, 0)}` }),
    async (me) => {
      const hand = await handOf(me, `${width}`);
      let states = await me.states();
      for (const at of states.keys()) {
        if (await me.text("#headline")) break;
        const around = neighbours(size, at);
        const chords = /^\d/.test(states[at]) &&
          around.some((it) => states[it] === "covered") &&
          around.every((it) => !isMine(it) || states[it] === "flagged");
        if (states[at] !== "covered" && !chords) continue;
        await (isMine(at) ? hand.hold(at) : hand.tap(at));
        states = await me.states();
        for (const it of chords ? around : [at]) {
          assertMatch(states[it], isMine(it) ? /^flag/ : /^(\d|empty)/);
        }
      }
      assertEquals(await me.text("#headline"), "You win!");
    },
  );
}

const HUGE = linkTo([...Array(99).fill(".".repeat(120)), "*".padEnd(120, ".")]);

for (
  const [name, options] of Object.entries({
    "a zoomed board": { hash: EXPERT_LINK, settings: { cellSize: 32 } },
    "a huge board": { hash: HUGE },
  })
) {
  pageTest(`holds land on ${name}`, phone(375, 667, options), async (me) => {
    const hand = await handOf(me);
    await me.page.$eval("#frame", (frame) =>
      new Promise((resolve) => {
        frame.addEventListener("scroll", resolve);
        frame.scrollTo(frame.scrollWidth * 0.11, frame.scrollHeight * 0.21);
      }));
    await hand.wait(500);
    const first = await me.page.evaluate(() =>
      [...document.querySelectorAll(".cell")].findIndex((it) => {
        const { x, y } = it.getBoundingClientRect();
        return x > 60 && y > 200;
      })
    );
    for (let at = first; at < first + 6; at++) {
      await hand.hold(at);
      assertEquals(await me.state(at), "flagged");
    }
  });
}

pageTest(
  "taps land in the editor",
  phone(320, 568, { hash: `#p1-14x2-${"H".repeat(27)}1` }),
  async (me) => {
    const hand = await handOf(me);
    await me.sees(".cell[aria-label*=risk]");
    for (let at = 0; at < 14; at++) {
      await hand.tap(at);
      assertEquals(await cursorOf(me), `row 1, column ${at + 1}`);
    }
  },
);

pageTest("taps land in a lesson", phone(320, 568), async (me) => {
  const hand = await handOf(me);
  await me.menu("Course", "Learn the rules");
  await hand.tap(0);
  await me.sees("#title", "step 2");
  const { x, y, height } = await me.cell(12).boundingBox();
  await hand.press({ x: x + 1, y: y + height - 1 }, 400);
  assertEquals(await me.state(12), "flagged");
});

pageTest(
  "a fingertip that rolls over a cell's edge acts where it landed",
  phone(375, 667, { hash: EXPERT_LINK }),
  async (me) => {
    const hand = await handOf(me);
    const { x, y } = await me.cell(17).boundingBox();
    await hand.touch("touchStart", { x: x + 1, y: y + 9 });
    await hand.touch("touchMove", { x: x - 2, y: y + 9 });
    await hand.touch("touchEnd");
    assert(await me.state(17) !== "covered");
  },
);

pageTest(
  "no touch strays between the board and a button",
  phone(320, 568, { hash: EXPERT_LINK, settings: { cellSize: 22 } }),
  async (me) => {
    const hand = await handOf(me);
    await me.page.evaluate(() => {
      globalThis.pressed = [];
      addEventListener("click", (event) => {
        pressed.push(event.target.closest("button")?.value);
        event.stopPropagation();
      }, true);
    });
    const pressed = () => me.page.evaluate(() => pressed.splice(0));
    const tap = async (point) => {
      await hand.wait(500);
      await hand.press({ ...point, radiusX: 22, radiusY: 22 });
    };
    const [frame, daily] = [await me.box("#frame"), await me.box("#links")];
    const x = daily.x + 23;
    const before = await me.states();
    await tap({ x, y: frame.y - 1 });
    assertEquals([await pressed(), await me.states()], [[], before]);
    await tap({ x, y: daily.y + daily.height - 1 });
    assertEquals([await pressed(), await me.states()], [["daily"], before]);
    await tap({ x, y: frame.y + 1 });
    assertEquals(await pressed(), []);
    assert(`${await me.states()}` !== `${before}`);
  },
);
