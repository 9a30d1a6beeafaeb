import { fileURLToPath } from "node:url";
import { minify } from "terser";

/** Returns a style sheet and its imports, minified, in ASCII. */
export async function bundleStyle(entry: string): Promise<string> {
  return (await bundle(entry)).replace(
    /[^ -~]/gu,
    (character) => `\\${character.codePointAt(0)!.toString(16)} `,
  );
}

/** Returns a module and its imports as one minified classic script, in ASCII. */
export async function bundleScript(entry: string): Promise<string> {
  const { code } = await minify(await bundle(entry, "--format=iife"), {
    ecma: 2020,
    compress: {
      passes: 3,
      hoist_funs: true,
      lhs_constants: false,
      pure_getters: true,
      unsafe_arrows: true,
    },
    mangle: { nth_identifier: { get: inCapitals } },
    format: { ascii_only: true },
  });
  return code!;
}

/** A, B ... Z, AA: names that look nothing like words pack better among them. */
function inCapitals(n: number): string {
  const letter = String.fromCharCode(65 + n % 26);
  return n < 26 ? letter : inCapitals(Math.floor(n / 26) - 1) + letter;
}

async function bundle(entry: string, ...options: string[]): Promise<string> {
  const path = fileURLToPath(new URL(entry, import.meta.url));
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      "bundle",
      "--quiet",
      "--minify",
      "--platform=browser",
      ...options,
      path,
    ],
  }).output();
  const text = new TextDecoder().decode(success ? stdout : stderr).trim();
  if (success) return text;
  throw new Error(`Cannot bundle web/${entry}: ${text}`);
}
