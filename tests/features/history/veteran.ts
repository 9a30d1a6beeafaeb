import { memoryStore } from "../../../lib/storage/store.ts";
import { eventually, start } from "../../support/controller.ts";
import { openData } from "../../support/games.ts";

/** A player with `games` stored, whose downloads are collected. */
export async function veteran(
  games,
  { platform, store = memoryStore(), ...options } = {},
) {
  if (games.length > 0) await openData({ store }).history.addAll(games);
  const saved = [];
  const saveFile = (name, bytes) => {
    saved.push({ name, bytes });
    return Promise.resolve("It is saved.");
  };
  const player = start({
    store,
    platform: { saveFile, ...platform },
    ...options,
  });
  const item = (kind) =>
    player.view.sheet.items.find((item) => item.kind === kind);
  const text = () => JSON.stringify(player.view.sheet?.items);
  return Object.assign(player, {
    saved,
    item,
    text,
    sees: (wanted) => eventually(() => text()?.includes(wanted)),
    loaded: () => eventually(() => player.view && !player.controller.isLoading),
    rows: () => item("list").rows,
    labels: () =>
      player.view.sheet.items.flatMap(({ buttons = [] }) => buttons)
        .map(({ label }) => label),
    show: (name, subject) => player.send({ type: "show", name, subject }),
  });
}
