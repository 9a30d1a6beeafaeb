import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** The page stays under this many bytes, gzipped. */
export const SIZE_LIMIT = 50_000;

const beside = (path: string): string =>
  fileURLToPath(new URL(path, import.meta.url));

async function bundle(entry: string, ...options: string[]): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--minify", ...options, beside(entry)],
  }).output();
  const text = new TextDecoder().decode(success ? stdout : stderr).trim();
  if (success) return text;
  throw new Error(`Cannot bundle web/${entry}: ${text}`);
}

/** Drops the template's line breaks, and the quotes that HTML can do without. */
function compact(html: string): string {
  return html.replace(/\s*\n\s*/g, " ").replace(/(?<=>) | (?=<|>)/g, "")
    .replace(/="([\w-]+)"/g, "=$1");
}

/** Returns the whole game as one HTML document. */
export async function buildPage(): Promise<string> {
  const [template, style, script] = await Promise.all([
    Deno.readTextFile(beside("index.html")),
    bundle("style.css"),
    bundle("main.ts", "--format", "iife", "--platform", "browser"),
  ]);
  if (/<\/script|<!--/i.test(script)) {
    throw new Error("Cannot inline a script that would end its own element");
  }
  return compact(template)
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
