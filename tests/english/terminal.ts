// The game as lines, and what the commands print for people.
import { join } from "node:path";
import { terminalOf, THIS_CHECKOUT } from "../compat/terminal.ts";
import { START } from "../compat/world.ts";

const STORED = new URL("../compat/recorded/d0a8883/stored/", import.meta.url);
const LATER = START + 6 * 3_600_000;

const lines = (text) => text.trim().split(/\s*\n\s*/);
const typed = (call, text) => `${call} --plain < ${lines(text).join("; ")}`;

const READING = lines(`
  stats
  stats --daily
  history
  insights
  claim
  review
`);

const COMMANDS = lines(`
  solve inputs/position.mine
  solve inputs/typed.txt
  solve inputs/typed.txt --cut top,right
  solve inputs/picture.png
  solve inputs/impossible.mine
  solve p1-3x2x99-tl-121FHH
  review inputs/formula.rawvf
  review inputs/small.rmv
  review inputs/board.txt
  info inputs/ada.rawvf inputs/board.txt inputs/position.mine
  import inputs/ada.rawvf inputs/cut.avf inputs/board.txt inputs/small.avf
  import backup.jsonl
  claim
  claim Ada
  claim Nobody
  stats --imported
  claim Ada --delete
  stats --level beginner --ascii
  stats --since 2031
  history --sort pace --limit 2
  history --level expert
  insights --imported
  export out.jsonl
  export out.jsonl
  import out.jsonl
  history --imported --delete
  history --imported --delete --force
`);

const GAMES = [
  typed(
    "play inputs/small.mbf",
    `help; share; what; open; open z99; open e1; b2; row 1; column b; numbers
    board on; flag a1; board off; hint; more; more; odds; risks; status
    pause; open a2; resume; undo; open a1; flag a1; open a1; explain; open b1
    retry move; open a3 e3 c3; share; copy; 2; back; review; step; next moment
    play from here; restart; new; open 4; row 99; column zz; menu; what; advanced
    off; back; width 0; play; new; keys; hint; f9; hint; f; 1; new; menu
    statistics; history; 1; new; games; new; calendar; new; menu
    import and backup; path inputs/zoe.evf; import; save a backup; new; backup
    path nothing; import; new; insights; new; history; save as csv; new; course
    learn the rules; open a1; status; close; daily; menu; solve a position; help
    flag a1; mines and size; back; share; copy as text; share the link; back
    close; sprint; status; quit`,
  ),
  typed(
    "race inputs/ada.rawvf",
    "status; open a1; share; copy; back; calendar; share; back; quit",
  ),
  typed(
    "replay inputs/ada.rawvf",
    "step; status; end; share; back; zini solution; step",
  ),
  typed("edit inputs/picture.png", "status; row 1; hint; explain; board"),
];

/** Overwrites the history's bytes from one place to another. */
function damage(home, from, to) {
  const path = join(home, "history.sqlite");
  Deno.writeFileSync(path, Deno.readFileSync(path).fill(0xff, from, to));
}

export async function play(transcript) {
  const scenario = (name, calls, prepare = () => {}) =>
    transcript.scenario(name, async () => {
      using terminal = terminalOf(THIS_CHECKOUT, STORED);
      prepare(terminal.home);
      const folder = Deno.realPathSync(terminal.folder);
      const tidy = (text) =>
        text.replaceAll(folder, "FOLDER").replaceAll(terminal.folder, "FOLDER");
      const results = await terminal.run(calls, { start: LATER });
      for (const { line, out, err, status } of results) {
        transcript.note(`$ ${line}: ${status}`);
        transcript.say("out", tidy(out));
        transcript.say("err", tidy(err));
      }
    });
  const repair = [
    ...READING,
    ...lines(`export lacking.jsonl
      import backup.jsonl
      import lacking.jsonl
      history --limit 1`),
  ];
  await scenario(
    "nothing stored",
    [...READING, "export out.jsonl", "import backup.jsonl"],
    (home) => Deno.removeSync(home, { recursive: true }),
  );
  await scenario("commands", [...READING, ...COMMANDS]);
  await scenario("the game as lines", GAMES);
  await scenario("a ruined history", repair, (home) => damage(home, 0));
  await scenario(
    "saving from a ruined history",
    [typed("play", "backup; save a backup; back; history; back; stats")],
    (home) => damage(home, 0),
  );
  await scenario("a history with a damaged end", repair, (home) => {
    damage(home, -8192);
    Deno.writeTextFileSync(join(home, "drills.json"), "{");
  });
}
