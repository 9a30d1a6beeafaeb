import { assertEquals } from "@std/assert";
import { assertRefused, FACTS, factsIn, rawvf } from "./samples.ts";

const TEXT = rawvf();

Deno.test("RAWVF reads the same in every dialect", () => {
  const dialects = [
    TEXT.replace("Events:\n", ""),
    TEXT.replace("RawVF_Version: Rev6", "Description:\nSkin: any"),
    TEXT.toUpperCase(),
    TEXT.replaceAll(".", ","),
    TEXT.replaceAll(" ", "\t"),
    TEXT.replaceAll("\n", " \r\n\n  "),
    TEXT.replaceAll(" (", " 1 1 (").replaceAll(")", ") (lr)"),
    TEXT.replaceAll(")\n", ")\nnumber0 1 1\n0.000 sx 5\n") + "2.250 won",
    TEXT.trimEnd(),
    `${TEXT}Description:\n${rawvf({ rows: ["*."] })}`,
    rawvf({ header: ["SquareSize: 160"] }).replace(
      /\((\d+) (\d+)/g,
      "($10 $20",
    ),
  ];
  for (const text of dialects) assertEquals(factsIn(text), FACTS, text);
});

Deno.test("RAWVF stops at a second board", () => {
  const text = TEXT.replace(
    "2.200",
    "Board:\n0000*\n00000\n*0000\nEvents:\n2.200",
  );
  assertEquals(factsIn(text).result, "unfinished");
  assertEquals(factsIn(text).seconds, 1);
});

Deno.test("RAWVF times are exact to the millisecond", () => {
  assertEquals(factsIn(TEXT.replace("2.250", "4.015")).seconds, 4.015);
});

Deno.test("RAWVF that is damaged is refused with the cause", () => {
  assertRefused(TEXT.slice(0, 40), 'before the line "Board:"');
  assertRefused(TEXT.slice(0, TEXT.indexOf("000*0")), "after 2 of 3 rows");
  assertRefused(TEXT.slice(0, -4), "line 19 is cut short");
  assertRefused(
    TEXT.slice(0, TEXT.indexOf("mv (") + 5),
    "line 13 is cut short",
  );
  assertRefused(TEXT.replace("Width: 5", "Width: five"), '"Width:"');
  assertRefused(TEXT.replace("Width: 5", "Width: 1001"), "1000x1000");
  assertRefused(TEXT.replace("Height: 3", "Height: 2"), "line 9 goes on");
  assertRefused(TEXT.replace("Mines: 2", "Mines: 3"), "count of mines");
  assertRefused(TEXT.replace("00000", "00x00"), 'line 8 has "x"');
  assertRefused(TEXT.replace("2.250", "9".repeat(400)), "line 19");
});
