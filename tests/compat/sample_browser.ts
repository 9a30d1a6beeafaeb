// Makes the sample of a browser's storage by playing a release's page, and opens it.
import { fileURLToPath } from "node:url";
import { LAPTOP } from "../web/browser.ts";
import { LATER } from "./sample_folder.ts";
import { backupItems } from "./terminal.ts";

/** Runs in a page. Returns all that its site has stored. */
async function readStorage() {
  const done = (request) =>
    new Promise((resolve) => request.onsuccess = () => resolve(request.result));
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const stores = {};
    for (const store of database.objectStoreNames) {
      const texts = database.transaction(store).objectStore(store);
      const [keys, values] = await Promise.all(
        [texts.getAllKeys(), texts.getAll()].map(done),
      );
      stores[store] = Object.fromEntries(keys.map((it, n) => [it, values[n]]));
    }
    databases.push({ name, version, stores });
  }
  const local = Object.fromEntries(Object.entries(localStorage).sort());
  return { local, databases };
}

/** Runs in a page. Stores what `readStorage` returned. */
async function writeStorage({ local, databases }) {
  Object.assign(localStorage, local);
  for (const { name, version, stores } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [store, entries] of Object.entries(stores)) {
        const texts = opening.result.createObjectStore(store);
        for (const key in entries) texts.put(entries[key], key);
      }
    };
    await new Promise((resolve) => opening.onsuccess = resolve);
    opening.result.close();
  }
}

/** Serves `html`, and gives `use` a blank tab of that site in a fresh profile. */
async function visit(browser, html, use) {
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url }) =>
      new Response(url.endsWith("/blank") ? "" : html, {
        headers: { "content-type": "text/html" },
      }),
  );
  const url = `http://127.0.0.1:${server.addr.port}/`;
  const options = { ...LAPTOP, serviceWorkers: "block", timezoneId: "UTC" };
  await using context = await browser.newContext(options);
  await context.clock.setFixedTime(LATER);
  // Without a picker of its own, a browser saves a file as a download.
  await context.addInitScript("delete globalThis.showSaveFilePicker");
  const page = await context.newPage();
  await page.goto(`${url}blank`);
  return await use(page, url);
}

const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).last().click();

async function saveBackup(page) {
  await press(page, "Menu");
  await press(page, "Import and backup");
  const saving = page.waitForEvent("download");
  await press(page, "Save a backup");
  return Deno.readTextFileSync(await (await saving).path());
}

/** Restores a backup, wins a game and begins another. Returns what is then stored. */
export function recordBrowser(browser, html, backup) {
  return visit(browser, html, async (page, url) => {
    const cell = (at) => page.locator("[role=gridcell]").nth(at);
    const pick = (file) => page.setInputFiles("#picker", fileURLToPath(file));
    await page.goto(url);
    await pick(backup);
    await page.getByText(/Added [1-9]\d* games/).first().waitFor();
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    await page.reload();
    await pick(new URL("inputs/small.mbf", import.meta.url));
    await cell(15).waitFor({ state: "detached" });
    for (const at of [4, 10, 14]) await cell(at).click();
    await page.getByText("You win").first().waitFor();
    await saveBackup(page);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await pick(new URL("inputs/board.txt", import.meta.url));
    await cell(15).click({ button: "right" });
    await cell(5).click();
    await page.goto(`${url}blank`);
    return page.evaluate(readStorage);
  });
}

/** Returns the board that a page resumes from `storage`, and the backup that it saves. */
export function openBrowser(browser, html, storage) {
  return visit(browser, html, async (page, url) => {
    await page.evaluate(writeStorage, storage);
    await page.goto(url);
    await page.locator("[role=gridcell]").first().waitFor();
    const board = await page.$$eval(
      "[role=gridcell]",
      (cells) => cells.map((it) => it.ariaLabel.split(",")[0]).join(" "),
    );
    return { board, ...backupItems(await saveBackup(page)) };
  });
}
