import {
  NO_RECORDS,
  PROGRESS_LABEL,
  type Records,
  resultText,
  type Standing,
  standingFigures,
  titleOf,
} from "../lib/storage/statistics.ts";
import { button, type Child, element, figureList, type Send } from "./dom.ts";
import { plot } from "./drawing.ts";

function progressPlot(paces: readonly number[]): Child[] {
  if (paces.length < 2) return [];
  const [least, most] = [Math.min(...paces), Math.max(...paces)];
  const line = paces.map((pace, at) =>
    `${at / (paces.length - 1) * 100} ${100 - pace / most * 100}`
  ).join(" ");
  const range = `${least.toFixed(2)} to ${most.toFixed(2)}`;
  return [
    plot(`M0 100 ${line}V100`, `M${line}`),
    element("small", {}, `${PROGRESS_LABEL}: ${range}`),
  ];
}

function standingCard(standing: Standing): Child[] {
  return [
    element("h3", {}, titleOf(standing)),
    figureList(standingFigures(standing)),
    ...progressPlot(standing.progress),
  ];
}

export function statsContents(
  { standings, recent }: Records,
  send: Send,
): Child[] {
  if (recent.length === 0) return [NO_RECORDS];
  return [
    ...standings.flatMap(standingCard),
    element("h3", {}, "Watch a recent game"),
    ...recent.map((result) =>
      button(resultText(result), () => send({ type: "watch", id: result.id }))
    ),
  ];
}
