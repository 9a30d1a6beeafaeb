import { openInsights } from "./panel.ts";

export const SCREENS = { insights: openInsights };
