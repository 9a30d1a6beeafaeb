import { seededRandom } from "../../lib/engine/random.ts";
import { PHONE } from "./browser.ts";

/** The clock is stopped, so that a slow machine turns no tap into a hold. */
export const phone = (width, height, options) => ({
  ...PHONE,
  viewport: { width, height },
  stopsClock: true,
  ...options,
});

/** A hand that lands anywhere in a cell, its corners included. */
export async function handOf(me, seed = "hand") {
  const random = seededRandom(seed);
  const touch = await me.finger();
  const wait = (ms) => me.page.clock.runFor(ms);
  const within = ({ x, y, width, height }) => ({
    x: x + 1 + random() * (width - 2),
    y: y + 1 + random() * (height - 2),
  });
  const press = async (point, ms) => {
    await touch("touchStart", point);
    if (ms) await wait(ms);
    await touch("touchEnd");
  };
  const aim = async (at) =>
    within(
      await me.page.evaluate(
        (at) => document.querySelectorAll(".cell")[at].getBoundingClientRect(),
        at,
      ),
    );
  return {
    touch,
    wait,
    aim,
    press,
    tap: async (at) => press(await aim(at)),
    hold: async (at) => press(await aim(at), 400),
  };
}
