import type { Command } from "../../lib/controller/commands.ts";
import { show } from "../../lib/controller/panel.ts";
import type { View } from "../../lib/controller/view.ts";
import type { Send } from "../dom.ts";
import { icon, iconFor, type IconName } from "../icons.ts";
import { type Markup, tag } from "../markup.ts";
import { coversGame } from "../scene.ts";

/** The screens that a wide window links to. A phone has them in the menu. */
const WIDE_LINKS = {
  course: "Course",
  history: "History",
  stats: "Statistics",
  help: "Help",
};

export type DailyStanding = Readonly<{ isDone: boolean; streak: number }>;

export function links({ isDone, streak }: DailyStanding, send: Send): Markup {
  const link = (name: string, command: Command, ...content: Markup[]): Markup =>
    tag(
      "button",
      { value: name, onclick: () => send(command) },
      iconFor(name),
      content,
    );
  const standing = tag(
    "span",
    { class: isDone ? "badge" : "badge due" },
    streak > 0 && [`${streak}`, tag("span", { class: "unseen" }, " in a row")],
  );
  return [
    link("daily", "daily", "Daily", (streak > 0 || !isDone) && standing),
    Object.entries(WIDE_LINKS).map(([name, label]) =>
      link(name, show(name), label)
    ),
    link("menu", "menu", "Menu"),
  ];
}

function counter(
  id: string,
  name: string,
  sign: IconName,
  value?: number | string,
): Markup {
  return tag(
    "p",
    { class: value === undefined ? "counter unused" : "counter" },
    icon(sign),
    tag("span", { class: "unseen" }, name),
    tag("b", { id }, `${value ?? ""}`),
  );
}

/** The game's title is also the control for its level and mode. */
function title(view: View, send: Send): Markup {
  // Each word is a box, so that a date does not break at its hyphens.
  const words = view.title.split(" ")
    .map((word, at) => [at > 0 && " ", tag("span", {}, word)]);
  const text = tag("span", { id: "title" }, words);
  if (coversGame(view)) return tag("h2", {}, text);
  const onclick = (): void => send(show("levels"));
  const control = { id: "level", title: "Level and mode", onclick };
  return tag("h2", {}, tag("button", control, text, icon("down")));
}

export function counters(view: View, send: Send): Markup {
  const { isTotalUnknown, minesLeft, seconds, gauge } = view;
  return [
    counter("mines", "Mines left", "flag", isTotalUnknown ? "?" : minesLeft),
    title(view, send),
    counter("clock", "Seconds", "clock", seconds),
    gauge && tag(
      "p",
      {
        id: "gauge",
        class: gauge.lead < 0 && "behind",
        style: `--lead:${gauge.lead}`,
      },
      gauge.text,
    ),
  ];
}
