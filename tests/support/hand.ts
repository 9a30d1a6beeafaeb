import { pointOf } from "../../lib/engine/grid.ts";
import { pathOf } from "../../lib/engine/pointer_path.ts";
import { seededRandom } from "../../lib/engine/random.ts";

/** Gives a recording the path of a shaky hand that curves from click to click. */
export function withHand(recording, count = 8000) {
  const { layout, moves } = recording;
  const random = seededRandom("hand");
  const steps = Math.ceil(count / moves.length);
  const places = moves.flatMap(({ cell, ms }, at) => {
    const before = moves[at - 1] ?? moves[0];
    const [from, to] = [before.cell, cell].map((it) => pointOf(layout, it));
    const bend = random() - 0.5;
    return Array.from({ length: steps }, (_, step) => {
      const share = (step + 1) / steps;
      const eased = (1 - Math.cos(share * Math.PI)) / 2;
      const between = (a, b) =>
        a + (b - a) * eased + 0.45 + random() / 10 +
        bend * Math.sin(share * Math.PI) * 0.8;
      return {
        ms: Math.round(before.ms + (ms - before.ms) * share),
        x: between(from.x, to.x),
        y: between(from.y, to.y),
      };
    });
  });
  return { ...recording, path: pathOf(places, layout) };
}
