import { win32 } from "node:path";

function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** Returns a path in ASCII, if need be by going from the launcher's own folder. */
function asciiPath(path: string, bin: string): string | undefined {
  const escaped = (text: string): string => text.replaceAll("%", "%%");
  if (isAscii(path)) return escaped(path);
  const relative = win32.relative(bin, path);
  return isAscii(relative) ? `%~dp0${escaped(relative)}` : undefined;
}

/**
 * Returns the text of a `.cmd` file for the folder `bin`. Windows reads such a
 * file in the console's OEM code page, so it must hold nothing but ASCII.
 */
export function windowsLauncher(
  bin: string,
  deno: string,
  denoArguments: string,
  allowed: string,
  bundle: string,
): string {
  const program = asciiPath(deno, bin) ?? "deno";
  return [
    "setlocal",
    `set "allowed=${allowed}"`,
    'if defined MINESWEEPER_ALLOW_ALL set "allowed=--allow-all"',
    `"${program}" ${denoArguments} %allowed% "${asciiPath(bundle, bin)}" %*`,
  ].map((line) => `@${line}\r\n`).join("");
}
