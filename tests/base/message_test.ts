import { assertEquals, assertThrows } from "@std/assert";
import {
  catalogue,
  MessageRefusal,
  phraseOf,
  sentences,
  worded,
} from "../../lib/base/message.ts";

const say = catalogue("test", {
  rival: "the replay",
  beat: (name, seconds) => `You beat ${name} by ${seconds}s.`,
  where: ({ down, across }) => `Look ${down} ${across}.`,
});

Deno.test("worded() words messages at any depth, after a trip to a worker", () => {
  const draft = {
    rows: [{ text: sentences(say.beat(say.rival, 2), false, "Ada") }],
    count: 1,
  };
  assertEquals(worded(structuredClone(draft)), {
    rows: [{ text: "You beat the replay by 2s. Ada" }],
    count: 1,
  });
});

Deno.test("worded() turns a direction with the board, and no text", () => {
  const message = sentences(
    say.where({ down: "top", across: "right" }),
    "top right",
  );
  assertEquals(worded(message), "Look top right. top right");
  assertEquals(worded(message, true), "Look bottom left. top right");
});

Deno.test("worded() fails on a message whose catalogue is not loaded", () => {
  assertThrows(() => worded({ messageId: "absent/id" }), TypeError);
});

Deno.test("a refusal keeps its message as data", () => {
  const error = new MessageRefusal(say.rival);
  assertEquals([error.message, phraseOf(error)], ["the replay", say.rival]);
});
