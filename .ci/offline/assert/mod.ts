// A stand-in for the parts of @std/assert that the tests call.
import strict from "node:assert/strict";

type ErrorClass<E = Error> = abstract new (...args: never[]) => E;

export function assert(value: unknown, message?: string): asserts value {
  strict.ok(value, message ?? "Expected a truthy value");
}

/** The real package takes 0 and -0 for equal, and Node does not. */
function unsigned(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unsigned);
  return value === 0 ? 0 : value;
}

export function assertEquals<T>(
  actual: T,
  expected: T,
  message?: string,
): void {
  strict.deepEqual(unsigned(actual), unsigned(expected), message);
}

export function assertNotEquals<T>(
  actual: T,
  expected: T,
  message?: string,
): void {
  strict.notDeepEqual(unsigned(actual), unsigned(expected), message);
}

export function assertAlmostEquals(
  actual: number,
  expected: number,
  tolerance: number = Math.abs(expected * 1e-7) || 1e-7,
  message = "",
): void {
  const isClose = Object.is(actual, expected) ||
    Math.abs(actual - expected) <= tolerance;
  assert(isClose, `Expected ${actual} to be close to ${expected} ${message}`);
}

export function assertMatch(
  actual: string,
  expected: RegExp,
  message = "",
): void {
  assert(
    expected.test(actual),
    `Expected "${actual}" to match ${expected} ${message}`,
  );
}

export function assertStringIncludes(
  actual: string,
  expected: string,
  message = "",
): void {
  assert(
    actual.includes(expected),
    `Expected "${actual}" to contain "${expected}" ${message}`,
  );
}

function checkError(
  error: unknown,
  kind?: ErrorClass | string,
  text = "",
): Error {
  if (typeof kind !== "function") return error as Error;
  assert(error instanceof kind, `Expected a ${kind.name}, but got ${error}`);
  assertStringIncludes(error.message, text);
  return error;
}

export function assertThrows<E extends Error = Error>(
  run: () => unknown,
  kind?: ErrorClass<E> | string,
  text?: string,
): E {
  try {
    run();
  } catch (error) {
    return checkError(error, kind, text) as E;
  }
  strict.fail("Expected the function to throw");
}
