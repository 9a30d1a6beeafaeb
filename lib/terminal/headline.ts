import type { Figure } from "../base/wording.ts";
import type { Scene } from "../controller/view.ts";

/** Returns the headline, and after it the result itself, such as a win's time. */
export function headlineOf(
  { headline, figures = [], mainFigure = -1 }: Scene,
): string | undefined {
  const [, result] = figures[mainFigure] ?? [];
  return result ? `${headline} ${result}` : headline;
}

/** Returns the figures that are not in the headline. */
export function lesserFigures({ figures = [], mainFigure }: Scene): Figure[] {
  return figures.filter((_, at) => at !== mainFigure);
}
