import { type Direction, type Message, sentences } from "../../base/message.ts";
import { pointOf } from "../../engine/grid.ts";
import type { Recording } from "../../engine/recording.ts";
import { say } from "./en.ts";

/** The ninths of a board, in reading order. */
const PLACES: Direction[] = (["top", "centre", "bottom"] as const).flatMap((
  down,
) =>
  (["left", "centre", "right"] as const).map((across) => ({ across, down }))
);

/** A run's time is its moves at its usual pace, and the pauses beyond that. */
type Timing = Readonly<{
  moves: number;
  /** The median time between two moves. */
  paceMs: number;
  pauseMs: number;
  /** The time that led up to the moves in each of `PLACES`. */
  placeMs: readonly number[];
}>;

function timingOf({ layout, moves }: Recording): Timing {
  const placeMs = PLACES.map(() => 0);
  const waits = moves.map(({ cell, ms }, at) => {
    const { x, y } = pointOf(layout, cell);
    const column = Math.floor((x + 0.5) * 3 / layout.width);
    const row = Math.floor((y + 0.5) * 3 / layout.height);
    const wait = ms - (moves[at - 1]?.ms ?? 0);
    placeMs[row * 3 + column] += wait;
    return wait;
  }).sort((a, b) => a - b);
  const paceMs = waits[waits.length >> 1];
  const pauseMs = moves.at(-1)!.ms - moves.length * paceMs;
  return { moves: moves.length, paceMs, pauseMs, placeMs };
}

/** Says why, and where, one of two won games on a board took longer. */
export function whereTheTimeWent(own: Recording, rival: Recording): Message {
  const isSlower = own.moves.at(-1)!.ms > rival.moves.at(-1)!.ms;
  const [slow, fast] = (isSlower ? [own, rival] : [rival, own]).map(timingOf);
  const extraMoves = slow.moves - fast.moves;

  // These three add up to the difference in time.
  const cause = largest([
    extraMoves * fast.paceMs,
    slow.moves * (slow.paceMs - fast.paceMs),
    slow.pauseMs - fast.pauseMs,
  ]);
  const causes = isSlower
    ? [
      say.lostByMoves(extraMoves),
      say.lostByPace(slow.paceMs, fast.paceMs),
      say.lostByPauses,
    ]
    : [
      say.gainedByMoves(extraMoves),
      say.gainedByPace(fast.paceMs, slow.paceMs),
      say.gainedByPauses,
    ];
  const gaps = slow.placeMs.map((ms, place) => ms - fast.placeMs[place]);
  const place = largest(gaps);
  const where = isSlower ? say.lostAt : say.gainedAt;
  return sentences(causes[cause], where(gaps[place], PLACES[place]));
}

/** Returns the index of the largest number. */
function largest(numbers: readonly number[]): number {
  return numbers.indexOf(Math.max(...numbers));
}
