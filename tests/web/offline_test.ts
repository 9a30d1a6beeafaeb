import { assertEquals } from "@std/assert";
import { respond } from "../../web/respond.ts";
import { linkTo, ROWS } from "./boards.ts";
import { pageTest } from "./harness.ts";
import { builtSite } from "./site.ts";

const hash = linkTo(ROWS, 0);

/** Serves `files`, which a test may change, until `use` is done. */
async function whileServed(files, use) {
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => respond(files, request),
  );
  await use(`http://127.0.0.1:${server.addr.port}/`).finally(() =>
    server.shutdown()
  );
}

pageTest("a served page opens offline, and a new build keeps the game", {
  isServed: true,
}, async (me) => {
  const { files, html } = await builtSite();
  const { page } = me;
  await whileServed(files, async (address) => {
    await page.goto(address + hash);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await me.flag(12);
    const next = html.replace("<title>Minesweeper", "<title>Next");
    files.set("index.html", new TextEncoder().encode(next));
    await page.reload();
    assertEquals([await page.title(), await me.state(12)], ["Next", "flagged"]);
  });
  await page.reload();
  assertEquals([await page.title(), await me.state(12)], ["Next", "flagged"]);
});

pageTest(
  "a served page has a manifest with its icons",
  { isServed: true },
  async ({ page }) => {
    await whileServed((await builtSite()).files, async (address) => {
      await page.goto(address);
      const session = await page.context().newCDPSession(page);
      const { errors, data } = await session.send("Page.getAppManifest");
      const { display, icons } = JSON.parse(data);
      assertEquals([errors, display], [[], "standalone"]);
      const sides = await page.evaluate((icons) =>
        Promise.all(
          icons.map(async ({ src }) =>
            (await createImageBitmap(await (await fetch(src)).blob())).width
          ),
        ), icons);
      assertEquals(sides, [192, 512]);
    });
  },
);

pageTest(
  "a page that is served alone still plays",
  { isServed: true },
  async (me) => {
    const { files } = await builtSite();
    await whileServed(
      new Map([["index.html", files.get("index.html")]]),
      async (address) => {
        await me.page.goto(address + hash);
        await me.open(13);
        assertEquals(await me.state(13), "2");
      },
    );
  },
);
