import { assertEquals } from "@std/assert";
import { board } from "../support/boards.ts";
import { hardestStep } from "./verifier.ts";

Deno.test("hardestStep tells the kinds of board apart", () => {
  assertEquals(hardestStep(board("...*"), 0), "basic");
  assertEquals(hardestStep(board("...", "...", "*.*"), 0), "pairs");
  assertEquals(hardestStep(board("..*."), 0), "deep");
  assertEquals(hardestStep(board("..*", "..."), 0), "guess");
  assertEquals(hardestStep(board("...*"), 3), "guess");
});
