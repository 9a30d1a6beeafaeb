/** Input with a value that cannot be used. Its message is for the player. */
export class RangeRefusal extends RangeError {}

/** Input that cannot be read. Its message is for the player. */
export class SyntaxRefusal extends SyntaxError {}

/** Tells refused input from a fault of the program, such as a stack overflow. */
export function isRefusal(error: unknown): error is RangeError | SyntaxError {
  return error instanceof RangeRefusal || error instanceof SyntaxRefusal;
}
