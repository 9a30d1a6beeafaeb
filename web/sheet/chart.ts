import type { Chart } from "../../lib/controller/sheet.ts";
import { type Markup, tag } from "../markup.ts";

function place([x, y]: Chart["points"][number]): string {
  return `${(x * 100).toFixed(1)} ${(100 - y * 100).toFixed(1)}`;
}

/** Returns a picture of 100 by 100 that stretches to fill its box. */
export function plot(paths: Readonly<Record<string, string>>): Markup {
  return tag(
    "svg",
    {
      "class": "plot",
      "viewBox": "0 0 100 100",
      "preserveAspectRatio": "none",
      "aria-hidden": true,
    },
    Object.entries(paths).map(([name, d]) => tag("path", { class: name, d })),
  );
}

function axis(name: string, labels: readonly string[]): Markup {
  return tag(
    "div",
    { "class": name, "aria-hidden": true },
    labels.map((label) => tag("span", {}, label)),
  );
}

export function chart(
  { title, summary, points, line, breaks = [], xLabels, yLabels }: Chart,
): Markup {
  const steps = Math.max(yLabels.length - 1, 1);
  return tag(
    "figure",
    { class: "chart" },
    tag("figcaption", {}, tag("b", {}, title), tag("small", {}, summary)),
    axis("y-axis", yLabels),
    plot({
      rules: yLabels.map((_, at) => `M${place([0, at / steps])}H100`).join(""),
      points: points.map((point) => `M${place(point)}h0`).join(""),
      line: line.map((point, at) =>
        (at === 0 || breaks.includes(at) ? "M" : " ") + place(point)
      ).join(""),
    }),
    axis("x-axis", xLabels),
  );
}
