export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function secondsText(ms: number): string {
  return `${(ms / 1000).toFixed(2)}s`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns the UTC day of a time, as YYYY-MM-DD. */
export function dayOf(date: number): string {
  return new Date(date).toISOString().slice(0, 10);
}
