import type { TimelineMove } from "../lib/controller/view.ts";
import { secondsText } from "../lib/base/wording.ts";
import { byId, type Draw, onChange, type Send, show } from "./dom.ts";
import { type Markup, render } from "./markup.ts";
import { plot } from "./sheet/chart.ts";

/** Time runs across. The paths are pace, forced and other risk, and hesitations. */
function chartOf(moves: readonly TimelineMove[], totalMs: number): Markup {
  const longest = moves.reduce((most, it) => Math.max(most, it.thinkMs), 1);
  const across = (ms: number): number => ms / (totalMs || 1) * 100;
  const paths = ["", "", "", ""];
  for (const { ms, thinkMs, risk, verdict, isHesitation } of moves) {
    const top = 100 - thinkMs / longest * 80;
    paths[0] += `M${across(ms - thinkMs)} 100V${top}H${across(ms)}V100`;
    if (risk > 0) {
      paths[verdict === "forced-guess" ? 1 : 2] += `M${across(ms)} 100V${
        90 - risk * 90
      }`;
    }
    if (isHesitation) paths[3] += `M${across(ms - thinkMs / 2)} ${top - 12}h0`;
  }
  return plot({ ...paths as object });
}

/** A slider through a replay, over a chart of the game once it is reviewed. */
export function timelinePart(send: Send): Draw {
  const slider = byId<HTMLInputElement>("seek");
  const drawChart = onChange((moves: readonly TimelineMove[]) => {
    render(byId("chart"), chartOf(moves, +slider.max));
  });
  slider.oninput = () => send({ type: "seek", ms: +slider.value });

  return ({ timeline }) => {
    show(byId("timeline"), timeline);
    if (!timeline) return;
    const { ms, totalMs, moves } = timeline;
    slider.max = `${totalMs}`;
    slider.value = `${ms}`;
    slider.ariaValueText = secondsText(ms);
    drawChart(moves);
  };
}
