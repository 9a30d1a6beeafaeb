import { assertMatch } from "@std/assert";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { pageTest } from "./harness.ts";

pageTest(
  "a link's time to beat starts a race, which outlasts a reload",
  { hash: `${linkTo(ROWS, 0)}~600000ms` },
  async (me) => {
    await me.sees("#gauge", "600.00s to beat");
    await me.open(13);
    await me.sees("#gauge", /^\s*Ahead by 1\s*$/);
    await me.page.reload();
    await me.sees("#gauge", /^\s*Ahead by 1\s*$/);
    await me.open(...SAFE);
    assertMatch(await me.text("#message"), /You beat the shared time by/);
  },
);
