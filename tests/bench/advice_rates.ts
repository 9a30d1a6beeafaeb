// How often the advice names a simulated player's planted weakness, and how
// often it names one that they lack. Arguments: seeds, level, a pattern of names.
import { findingsOf } from "../../lib/coach/best_tenth.ts";
import { studyWins } from "../../lib/coach/studied_win.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { simulate, WEAKNESSES } from "../coach/simulated_player.ts";

const [seeds = 20, level = "expert", only = ""] = Deno.args;
const WINS = [20, 60, 250];

/** The player meets the longer patterns as a 1-2, and counts mines as slowly as clues. */
const ALSO_TRUE = { "1-2": ["1-2-1", "1-2-2-1"], "many-clues": ["mine-count"] };

const PLAYERS = [
  ["sound", {}],
  ["sound, no flags", { usesFlags: false }],
  ["sound, keyboard", { devices: ["keyboard"] }],
  ["sound, touch", { devices: ["touch"] }],
  ["sound, all three", { devices: ["mouse", "keyboard", "touch"] }],
  ...Object.entries(WEAKNESSES).flatMap(([part, weakness]) => [
    [`${part}, always`, { weakness }, part],
    [`${part}, half the games`, { weakness, share: 0.5 }, part],
    [`${part}, keyboard`, { weakness, devices: ["keyboard"] }, part],
  ]),
];

console.log(`Named first, and false alarms, of ${seeds} at ${WINS} wins`);
for (
  const [name, traits, planted] of PLAYERS.filter(([it]) => it.match(only))
) {
  const isTrue = (part) =>
    part === planted || ALSO_TRUE[planted]?.includes(part);
  const rates = WINS.map(() => ({ hits: 0, alarms: [] }));
  for (let seed = 0; seed < seeds; seed++) {
    const options = {
      wins: WINS.at(-1),
      board: LEVELS[level],
      isLucky: true,
      ...traits,
    };
    const wins = studyWins(
      simulate(`${name} ${seed}`, options).filter(({ won }) => won),
    );
    for (const [at, count] of WINS.entries()) {
      const named = findingsOf(wins.slice(0, count)).parts.filter((it) =>
        it.weakness
      )
        .sort((a, b) => b.weakness.costMs - a.weakness.costMs).map((it) =>
          it.part
        );
      if (planted && isTrue(named[0])) rates[at].hits++;
      rates[at].alarms.push(...named.filter((part) => !isTrue(part)));
    }
  }
  const columns = rates.map(({ hits, alarms }) =>
    `${planted ? hits : "-"} / ${alarms.length}`.padEnd(9)
  );
  console.log(
    name.padEnd(30),
    ...columns,
    ...new Set(rates.flatMap((it) => it.alarms)),
  );
}
