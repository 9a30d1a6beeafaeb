import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { iconPng } from "./offline/icon.ts";
import {
  ICON_SIDES,
  iconFile,
  manifest,
  MANIFEST_FILE,
  WORKER_FILE,
} from "./offline/manifest.ts";

/** The aim for the page, in bytes when gzipped. */
const SIZE_AIM = 100_000;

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
async function buildPage(): Promise<string> {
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

/** Returns the page, and the files that let it install and open offline, by name. */
async function buildSite(): Promise<Map<string, Uint8Array>> {
  const encoder = new TextEncoder();
  return new Map([
    ["index.html", encoder.encode(await buildPage())],
    [WORKER_FILE, encoder.encode(await bundle("offline/service_worker.ts"))],
    [MANIFEST_FILE, encoder.encode(manifest())],
    ...ICON_SIDES.map((side) => [iconFile(side), iconPng(side)] as const),
  ]);
}

function sizeText(page: Uint8Array): string {
  const gzipped = gzipSync(page, { level: 9 }).length;
  const sizes = `${page.length} bytes, ${gzipped} gzipped`;
  if (gzipped <= SIZE_AIM) return sizes;
  return `${sizes}, which is ${gzipped - SIZE_AIM} over the aim of ${SIZE_AIM}`;
}

/** Writes web/dist/, prints the page's size, and returns the files. */
export async function writeSite(): Promise<Map<string, Uint8Array>> {
  const site = await buildSite();
  await Deno.mkdir(beside("dist"), { recursive: true });
  for (const [name, bytes] of site) {
    await Deno.writeFile(beside(`dist/${name}`), bytes);
  }
  console.log(`web/dist/index.html: ${sizeText(site.get("index.html")!)}`);
  return site;
}

if (import.meta.main) await writeSite();
