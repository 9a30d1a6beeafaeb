// A stand-in for the parts of @cliffy/ansi that the game calls.
export const cursorHide = "\x1b[?25l";
export const cursorShow = "\x1b[?25h";
export const eraseScreen = "\x1b[2J";

/** As in the real package, the column and row count from 1. */
export const cursorTo = (x: number, y: number): string => `\x1b[${y};${x}H`;
