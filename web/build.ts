import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { bundleScript, bundleStyle } from "./bundle.ts";
import { pack } from "./packing/pack.ts";

/** The page stays under this many bytes, gzipped. */
export const SIZE_LIMIT = 50_000;

const beside = (path: string): string =>
  fileURLToPath(new URL(path, import.meta.url));

/** Drops the template's line breaks, and the quotes that HTML can do without. */
function compact(html: string): string {
  return html.replace(/\s*\n\s*/g, " ").replace(/(?<=>) | (?=<|>)/g, "")
    .replace(/="([\w-]+)"/g, "=$1");
}

/** Returns the whole game as one HTML document, which unpacks itself. */
export async function buildPage(): Promise<string> {
  // One at a time: two first runs of the bundler spoil each other's download.
  const style = await bundleStyle("style.css");
  const script = await bundleScript("main.ts");
  if (/<\/script|<!--/i.test(script)) {
    throw new Error("Cannot inline a script that would end its own element");
  }
  const loader = await bundleScript("packing/loader.ts");
  const page = compact(await Deno.readTextFile(beside("index.html")))
    .replace("<style>", (tag) => tag + style)
    .replace("<script>", (tag) => tag + script);
  const cut = page.indexOf("<link");
  return `${page.slice(0, cut)}<script data-page="${pack(page.slice(cut))}">` +
    `${loader}</script><noscript>This game needs JavaScript.</noscript>`;
}

export function gzippedSize(page: string): number {
  return gzipSync(page, { level: 9 }).length;
}

/** Writes web/dist/index.html, prints its size, and returns its text. */
export async function writePage(): Promise<string> {
  const page = await buildPage();
  await Deno.mkdir(beside("dist"), { recursive: true });
  await Deno.writeTextFile(beside("dist/index.html"), page);
  const { length } = new TextEncoder().encode(page);
  console.log(
    `web/dist/index.html: ${length} bytes, ${gzippedSize(page)} gzipped`,
  );
  return page;
}

if (import.meta.main && gzippedSize(await writePage()) >= SIZE_LIMIT) {
  console.error(`The page must be under ${SIZE_LIMIT} bytes gzipped`);
  Deno.exit(1);
}
