import { type Draft, type Message, worded } from "../../lib/base/message.ts";
import type { Figure } from "../../lib/base/wording.ts";
import { byId } from "../dom.ts";
import { icon } from "../icons.ts";
import { type Markup, tag } from "../markup.ts";
import { pairs } from "../parts/words.ts";
import { say } from "./en.ts";

const TOUCH: Draft<Figure>[] = [
  [say.tap, say.opens],
  [say.hold, say.flags],
  [say.pinch, say.zoomsAndMoves],
];

const MOUSE: Draft<Figure>[] = [
  [say.click, say.opens],
  [say.rightClick, say.flags],
  [say.middleClick, say.chords],
  [say.shiftClick, say.startsAgain],
  [say.wheel, say.zooms],
];

/** The page's part of the help. */
export function gesturesSlot(): Markup {
  const section = (
    device: Message,
    gestures: Draft<Figure>[],
  ): Markup => [
    tag("h3", {}, worded(device)),
    pairs("terms", worded<Figure[]>(gestures)),
  ];
  return tag(
    "div",
    { id: "gestures" },
    tag("p", {}, worded(say.rules)),
    navigator.maxTouchPoints > 0 && section(say.touch, TOUCH),
    matchMedia("(any-hover)").matches && section(say.mouse, MOUSE),
  );
}

/** The controls that open a file or some text. */
export function openSlot(openText: (text: string) => void): Markup {
  const pick = (): void => byId("picker").click();
  const read = (): void => openText(byId<HTMLTextAreaElement>("pasted").value);
  return [
    tag("textarea", {
      "id": "pasted",
      "rows": 4,
      "aria-label": worded(say.textToOpen),
      "placeholder": worded(say.whatToPaste),
    }),
    tag(
      "div",
      { class: "offers" },
      tag("button", { onclick: read }, worded(say.openText)),
      tag("button", { onclick: pick }, icon("folder"), worded(say.chooseFile)),
    ),
  ];
}
