import {
  CUSTOM_FIELDS,
  customProblems,
  MENU_BUTTONS,
  MENU_ENTRIES,
} from "../lib/controller/panels/menu_entries.ts";
import { capitalised } from "../lib/base/wording.ts";
import { choiceGroup } from "./choices.ts";
import { byId, type Draw, element, onChange, type Send } from "./dom.ts";
import { toolbar } from "./toolbar.ts";

/** The longest side of a board on the page. */
export const MAX_SIDE = 200;

/** The menu's buttons that a wide screen also has in its header. */
const IN_HEADER = ["daily", "train", "lesson", "stats"];

function customForm(send: Send): Draw {
  const form = byId<HTMLFormElement>("custom");
  const fields = CUSTOM_FIELDS.map((name) => {
    const input = element("input", { type: "number", name });
    const problem = element("small", { id: `${name}-problem`, role: "alert" });
    const label = element("label", {}, capitalised(name), input);
    input.setAttribute("aria-describedby", problem.id);
    byId("fields").append(element("div", {}, label, problem));
    return { name, input, problem };
  });
  /** Returns the board in the fields, or says beside them what is wrong. */
  const check = (): Record<string, number> | undefined => {
    const [width, height, mines] = fields.map(({ input }) => +input.value);
    const problems = customProblems({ width, height, mines }, MAX_SIDE);
    for (const { name, input, problem } of fields) {
      problem.textContent = problems[name] ?? "";
      input.ariaInvalid = `${name in problems}`;
    }
    if (Object.keys(problems).length === 0) return { width, height, mines };
  };
  form.onchange = check;
  form.onsubmit = (event) => {
    event.preventDefault();
    const settings = check();
    if (!settings) {
      return form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    }
    send({ type: "set", settings });
    send("new");
  };
  // Values that were typed but not played must not look as if they held.
  const reset = byId("sheet").onclose = (): void => {
    form.reset();
    check();
  };
  const fill = onChange((board: string) => {
    board.split(",").forEach((value, at) =>
      fields[at].input.defaultValue = value
    );
    reset();
  });
  return ({ settings }) =>
    fill(CUSTOM_FIELDS.map((name) => settings[name]).join());
}

export function menuPanel(send: Send): Draw {
  const entries = byId("entries");
  toolbar(byId("shortcuts"), send)(MENU_BUTTONS);
  toolbar(byId("links"), send)(
    MENU_BUTTONS.filter(({ action }) => IN_HEADER.includes(action)),
  );
  const parts = MENU_ENTRIES.map((entry) => choiceGroup(entries, entry, send));
  // A custom board belongs next to the levels.
  entries.firstChild?.after(byId("custom"));
  parts.push(customForm(send));
  return (view) => parts.forEach((draw) => draw(view));
}
