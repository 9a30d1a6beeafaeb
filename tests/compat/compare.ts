// Says where today's results differ from a release's.
import { assert } from "@std/assert";
import { CORRECTIONS } from "./corrections.ts";

const RECORDED = new URL("recorded/", import.meta.url);

/** Each recorded release, as its name and folder. */
export const RELEASES = [...Deno.readDirSync(RECORDED)]
  .map(({ name }) => [name, new URL(`${name}/`, RECORDED)]);

const isObject = (value) => typeof value === "object" && value !== null;

/** Yields each field of `was` that `now` lacks or has changed. `now` may have more. */
export function* differences(was, now, field = "") {
  const inside = (name) => field ? `${field}.${name}` : name;
  if (Array.isArray(was) && Array.isArray(now) && was.length !== now.length) {
    yield { field: inside("length"), was: was.length, now: now.length };
  } else if (
    isObject(was) && isObject(now) && Array.isArray(was) === Array.isArray(now)
  ) {
    for (const name of Object.keys(was)) {
      yield* differences(was[name], now[name], inside(name));
    }
  } else if (typeof was === "number" && typeof now === "number") {
    // The order of a sum may move the last digits.
    if (!(Math.abs(was - now) < 1e-9)) yield { field, was, now };
  } else if (was !== now) yield { field, was, now };
}

/** Words a step's differences as `STEP | FIELD: WAS -> NOW`. */
export const describe = (step, was, now) =>
  [...differences(was, now)].map(({ field, was, now }) =>
    `${step} | ${field}: ${JSON.stringify(was)} -> ${JSON.stringify(now)}`
  );

/** Fails on a difference that no correction accepts, and on a correction that accepts none. */
export function assertAccepted(transcript, found, corrections = CORRECTIONS) {
  const listed = corrections.filter((it) => it.transcript === transcript)
    .flatMap(({ accepts }) => accepts);
  const problems = [
    ...found.filter((line) => !listed.some((it) => it.test(line))),
    ...listed.filter((it) => !found.some((line) => it.test(line)))
      .map((it) => `The correction ${it} accepts nothing.`),
  ];
  assert(
    problems.length === 0,
    `${transcript} differs. Mend the code, or give the reason in ` +
      `tests/compat/corrections.ts:\n${problems.slice(0, 40).join("\n")}`,
  );
}
