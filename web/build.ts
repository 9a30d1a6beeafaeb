import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** The page stays under this many bytes, gzipped. */
export const SIZE_LIMIT = 100_000;

function beside(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** Returns a module or a style sheet with its imports, minified. */
async function bundle(entry: string): Promise<string> {
  const options = [
    "--quiet",
    "--minify",
    "--platform=browser",
    "--format=iife",
  ];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", ...options, beside(entry)],
  }).output();
  const text = new TextDecoder().decode(success ? stdout : stderr).trim();
  if (success) return text;
  throw new Error(`Cannot bundle web/${entry}: ${text}`);
}

/** Returns the whole game as one HTML document. */
export async function buildPage(): Promise<string> {
  // One at a time: two first runs of the bundler spoil each other's download.
  const style = await bundle("style.css");
  const script = await bundle("main.ts");
  if (/<\/script|<!--/i.test(script)) {
    throw new Error("Cannot inline a script that would end its own element");
  }
  return (await Deno.readTextFile(beside("index.html")))
    .replace("<style>", (tag) => tag + style)
    .replace("<script>", (tag) => tag + script);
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
