import { assertEquals } from "@std/assert";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../support/cli.ts";

const README = join(ROOT, "README.md");
const PAGES = readdirSync(join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(ROOT, "docs", name));

const proseOf = (page) =>
  Deno.readTextFileSync(page).replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(
    ([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );

Deno.test("manual: every link leads to a file, and to a heading in it", () => {
  const broken = [README, ...PAGES].flatMap(linksOf).filter(
    ({ target, anchor }) =>
      !existsSync(target) || anchor && !anchorsOf(target).includes(anchor),
  );
  assertEquals(broken, []);
});

Deno.test("manual: the README links to every page", () => {
  const linked = linksOf(README).map(({ target }) => target);
  assertEquals(PAGES.filter((page) => !linked.includes(page)), []);
});
