import { assertEquals, assertMatch } from "@std/assert";
import { worded } from "../../lib/base/message.ts";
import { Documents } from "../../lib/storage/documents.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { start } from "../support/controller.ts";

const FIRST = { key: "pet", empty: {}, check: ({ name }) => ({ name }) };
const THIRD = {
  key: "pet",
  empty: { names: [] },
  upgrades: [
    ({ name }) => ({ name: name.toUpperCase() }),
    ({ name }) => ({ names: [name] }),
  ],
  check: ({ names }) => ({ names }),
};

Deno.test("documents: each kind is upgraded from its own version, and no other is touched", () => {
  const store = memoryStore();
  const warnings = [];
  const documents = new Documents(store, (text) => warnings.push(worded(text)));
  const other = { ...FIRST, key: "other" };
  documents.update(FIRST, () => ({ name: "rex" }));
  documents.update(other, () => ({ name: "tom" }));
  documents.update(THIRD, ({ names }) => ({ names: [...names, "BO"] }));
  assertEquals(JSON.parse(store.read("pet")), {
    version: 3,
    names: ["REX", "BO"],
  });
  assertEquals([documents.get(other), warnings], [{ name: "tom" }, []]);
  store.write("pet", '{"version":2,"name":"rex"}');
  assertEquals(documents.get(THIRD), { names: ["rex"] });
  assertEquals(documents.get(FIRST), {});
  assertMatch(warnings.join(), /newer version.*pet/);
});

Deno.test("documents: an unknown setting costs no other, and is kept", () => {
  const store = memoryStore();
  const settings = { theme: "neon", mode: "fair", zeros: true, future: 1 };
  store.write("settings", JSON.stringify({ version: 1, settings }));
  const player = start({ store });
  const { theme, mode, zeros } = player.view.settings;
  assertEquals([theme, mode, zeros], ["auto", "fair", true]);
  assertMatch(player.view.warning, /neon.*theme/);
  player.send({ type: "set", settings: { zeros: false } });
  assertEquals(JSON.parse(store.read("settings")).settings, {
    ...settings,
    zeros: false,
  });
});
