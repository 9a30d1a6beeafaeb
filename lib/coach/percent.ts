/** Words a probability. Only a certainty is shown as 0% or 100%. */
export function percent(probability: number): string {
  const whole = Math.round(probability * 100);
  if (whole === 0 && probability > 0) return "<1%";
  if (whole === 100 && probability < 1) return ">99%";
  return `${whole}%`;
}

/** Whether two probabilities round to the same figure. */
export function isSamePercent(a: number, b: number): boolean {
  return percent(a) === percent(b);
}
