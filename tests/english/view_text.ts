// The words in a view, and what can be pressed there.

const offer = ({ label, help }) => [["offer", label], ["help", help]];
const figure = ([label, value]) => [["figure", `${label}: ${value}`]];
const row = ({ text, detail, buttons = [] }) => [
  ["row", text],
  ["detail", detail],
  ...buttons.flatMap(offer),
];

const ITEMS = {
  heading: ({ text }) => [["heading", text]],
  text: ({ text }) => [["text", text]],
  figures: ({ figures }) => figures.flatMap(figure),
  terms: ({ terms }) => terms.flatMap(figure),
  buttons: ({ buttons }) => buttons.flatMap(offer),
  choice: (
    { label, options },
  ) => [["choice", label], ...options.flatMap(offer)],
  fields: ({ label, fields, submit }) => [
    ["fields", label],
    ...fields.flatMap((it) => [["field", it.label], ["problem", it.problem]]),
    ...offer(submit),
  ],
  list: ({ rows }) => rows.flatMap(row),
  grid: ({ columns, cells }) => [
    ["columns", columns.join(" ")],
    ...cells.filter(Boolean).flatMap(row),
  ],
  chart: ({ chart: { title, summary, xLabels, yLabels } }) =>
    [title, summary, ...xLabels, ...yLabels].map((text) => ["chart", text]),
  progress: ({ label }) => [["progress", label]],
  slot: () => [],
};

/** Returns each text with its role, in an order that is not the object's. */
export function textsIn(view) {
  const { figures = [], details = [], palette = [], sheet } = view;
  return [
    ..."title headline message effect reading warning busy".split(" ")
      .map((role) => [role, view[role]]),
    ["gauge", view.gauge?.text],
    ...[...figures, ...details].flatMap(figure),
    ...[...palette, ...view.buttons].map(({ label }) => ["button", label]),
    ...view.keys.map(({ help }) => ["key", help]),
    ["sheet", sheet?.title],
    ...sheet?.items.flatMap((item) => ITEMS[item.kind](item)) ?? [],
  ];
}

export function offersIn({ sheet, buttons }) {
  if (!sheet) return buttons.map((it) => ({ ...it, command: it.action }));
  return sheet.items.flatMap((item) => [
    ...item.buttons ?? item.options ?? [],
    ...item.submit ? [item.submit] : [],
    ...(item.rows ?? item.cells ?? []).filter(Boolean).flatMap((it) => [
      { label: it.text, command: it.command },
      ...it.buttons ?? [],
    ]),
  ]).filter(({ command }) => command);
}
