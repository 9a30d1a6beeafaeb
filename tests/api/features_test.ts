import { assertEquals } from "@std/assert";
import { catalogue } from "../../lib/base/message.ts";
import { type Action, ownActions } from "../../lib/controller/actions.ts";
import { feature, type Host } from "../../lib/controller/host.ts";
import { jobsOf } from "../../lib/controller/jobs.ts";
import { bind } from "../../lib/controller/keys/bindings.ts";
import { control } from "../../lib/controller/panel.ts";
import { offerOf, show } from "../../lib/controller/screens.ts";

// `deno task check` fails if any line that is marked here stops being an error.

const say = catalogue("typed", { word: "Word" });
const load = () => Promise.resolve({ SCREENS: { viewer: () => {} } });
const VIEWER = feature({ name: "typed", screens: { viewer: {} }, load });

Deno.test("feature types: a wrong screen fails the check", () => {
  // @ts-expect-error: the feature has no such screen
  show(VIEWER, "veiwer");
  // @ts-expect-error: nor can it be offered
  (() => offerOf(VIEWER, "veiwer"));
  // @ts-expect-error: the code does not open a screen that the entry names
  feature({ name: "typed", screens: { viewer: {}, other: {} }, load });
  assertEquals(offerOf(VIEWER, "viewer").command, show(VIEWER, "viewer"));
});

Deno.test("feature types: a wrong control fails the check", () => {
  const controls = { sort: () => {} };
  // @ts-expect-error: the panel has no such control
  control(controls, "srot");
  assertEquals(control(controls, "sort", "time"), {
    type: "control",
    name: "sort",
    value: "time",
  });
});

Deno.test("feature types: a wrong job, argument or result fails the check", () => {
  type Code = { double(number: number): number };
  const jobs = jobsOf<Code>({ name: "typed" }, { double: say.word });
  // @ts-expect-error: the code has no such function
  jobsOf<Code>({ name: "typed" }, { double: say.word, halve: say.word });
  (({ work }: Host) => {
    work(jobs.double, [2], (_: number) => {});
    // @ts-expect-error: the feature has no such job
    work(jobs.duoble, [2], () => {});
    // @ts-expect-error: it takes a number
    work(jobs.double, ["2"], () => {});
    // @ts-expect-error: and gives one
    work(jobs.double, [2], (_: string) => {});
  });
  assertEquals([jobs.double.feature, jobs.double.name], ["typed", "double"]);
});

Deno.test("feature types: a wrong private action fails the check", () => {
  const own = ownActions("typed", ["count"]);
  // @ts-expect-error: the feature has no such action
  own.cuont;
  // @ts-expect-error: a spelling of it is no action
  "typed/cuont" satisfies Action;
  // @ts-expect-error: nor does its bare name join the public ones
  "count" satisfies Action;
  // @ts-expect-error: nor can a spelling be bound
  bind(say.word, { "typed/cuont": ["c"] });
  const { shortcuts } = bind(say.word, { [own.count]: ["c"] });
  assertEquals(shortcuts[0].action, own.count);
});
