import { assertEquals } from "@std/assert";
import { readBytes } from "../../lib/terminal/input/stdin_adapter.ts";

Deno.test("readBytes: an empty read ends the input, but on Windows is only Ctrl-Z", async () => {
  const empty = () => Promise.resolve(null);
  assertEquals(await readBytes(empty, "linux"), undefined);
  assertEquals(await readBytes(empty, "windows"), new Uint8Array());
});

Deno.test("readBytes: a failed read ends the input everywhere", async () => {
  const failing = () => Promise.reject(new Error("Gone"));
  assertEquals(await readBytes(failing, "windows"), undefined);
});
