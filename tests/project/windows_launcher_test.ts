import { assertEquals } from "@std/assert";
import { windowsLauncher } from "../../.tasks/windows_launcher.ts";

const HOME = "C:\\Users\\Jürgen";

Deno.test("windowsLauncher: is ASCII, wherever Deno and the user's folder are", () => {
  const cases = [
    [`${HOME}\\.deno\\bin\\deno.exe`, "%~dp0deno.exe"],
    [`${HOME}\\scoop\\deno.exe`, "%~dp0..\\..\\scoop\\deno.exe"],
    ["D:\\100%\\deno.exe", "D:\\100%%\\deno.exe"],
    ["D:\\Программы\\deno.exe", "deno"],
  ];
  for (const [deno, written] of cases) {
    const bundle = `${HOME}\\.deno\\lib\\cli.js`;
    assertEquals(
      windowsLauncher(`${HOME}\\.deno\\bin`, deno, "run", "-R", bundle).split(
        "\r\n",
      ),
      [
        "@setlocal",
        '@set "allowed=-R"',
        '@if defined MINESWEEPER_ALLOW_ALL set "allowed=--allow-all"',
        `@"${written}" run %allowed% "%~dp0..\\lib\\cli.js" %*`,
        "",
      ],
    );
  }
});
