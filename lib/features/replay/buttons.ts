import type { Draft } from "../../base/message.ts";
import { CLOSE } from "../../controller/activity.ts";
import { common } from "../../controller/en.ts";
import type { Coaching } from "../../controller/parts/coaching.ts";
import { DETAILS } from "../../controller/parts/figures.ts";
import type { Playback } from "../../controller/parts/playback.ts";
import type { Button } from "../../controller/view.ts";
import { say } from "./en.ts";
import { OWN } from "./keys.ts";

/** What a replay has to offer beside its playback. */
type Extras = Readonly<{
  /** Only a review has it. */
  coaching?: Coaching;
  hasHardSteps: boolean;
  /** It is absent where no trail can be shown. */
  showsTrail?: boolean;
  hasZini: boolean;
}>;

export function replayButtons(
  { isPlaying, speed }: Playback,
  { coaching, hasHardSteps, showsTrail, hasZini }: Extras,
): Draft<Button>[] {
  const buttons: (Draft<Button> | false | undefined)[] = [
    coaching && { action: "previous-moment", label: say.previousMoment },
    coaching && { action: "next-moment", label: say.nextMoment },
    ...coaching?.pager?.buttons() ?? [],
    hasHardSteps && { action: OWN["next-hard-step"], label: say.nextHardStep },
    isPlaying
      ? { action: "pause", label: common.pause }
      : { action: "pause", label: say.play, typed: "play" },
    { action: "step-back", label: say.stepBack },
    { action: "step", label: say.step },
    { action: "slower", label: say.slower },
    { action: "faster", label: say.faster(speed) },
    coaching?.oddsButton ?? { action: "review", label: common.review },
    { action: "retry", label: say.playFromHere, typed: "play from here" },
    { action: "restart", label: say.playBoard, typed: "play this board" },
    showsTrail !== undefined &&
    { action: OWN.trail, label: say.trail, isOn: showsTrail },
    { action: "race", label: say.race },
    hasZini && { action: "zini", label: say.zini, typed: "zini solution" },
    DETAILS,
    CLOSE,
  ];
  return buttons.filter((button) => !!button);
}
