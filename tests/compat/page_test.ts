import { hasBrowser, launch } from "../web/browser.ts";
import { assertAccepted, describe, RELEASES } from "./compare.ts";
import { openBrowser } from "./sample_browser.ts";

for (const [release, folder] of RELEASES) {
  const read = (name) =>
    JSON.parse(Deno.readTextFileSync(new URL(name, folder)));

  Deno.test(`a browser's storage of ${release} opens whole`, {
    ignore: !hasBrowser && !Deno.env.get("CI"),
    sanitizeOps: false,
    sanitizeResources: false,
  }, async () => {
    const { browser, html, close } = await launch();
    try {
      const now = await openBrowser(browser, html, read("stored/browser.json"));
      assertAccepted(
        `${release}/page.json`,
        Object.entries(read("page.json"))
          .flatMap(([name, was]) => describe(name, was, now[name])),
      );
    } finally {
      await close();
    }
  });
}
