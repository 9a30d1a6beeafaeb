/** A shell reports a program that a signal ended as 128 plus its number. */
export const SIGNAL_STATUS = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
};

/** Calls `stop` with the exit status when a signal asks the program to end. */
export function onStopSignal(stop: (status: number) => void): void {
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => stop(status));
  }
}
