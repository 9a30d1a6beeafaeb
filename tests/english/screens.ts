// Every panel and activity. The steps are explained in reader.ts.
import { chooseMove, Game, review, writeSource } from "../../mod.ts";
import { holdWorld } from "../compat/world.ts";
import { gameOf, hidden, layoutOf } from "./games.ts";
import { BACKUP, inputFile, readerOf } from "./reader.ts";
import { diceFor } from "./transcript.ts";

const times = (count, steps) => Array(count).fill(steps).join("; ");
const each = (words, steps) => words.split(" ").map(steps).join("; ");

const HELP = "help; back";
const DAY = "wait 86400000";
const LINK = "m10w21jKEOYM2Mi04b01";
const KINDS = "one-clue 1-1 1-2 1-2-1 1-2-2-1 two-clues many-clues mine-count";

const SCRIPTS = {
  play: `${HELP}; review; safe; read-around; read-row; mark; pause; ${HELP}
    pause; hint; read; read-around; read-row; odds; read-row; undo; win; ${HELP}
    new; win; new; wait 9; safe; wait 9000; win; restart; win; new; safe; mine; ${
    each("1 2 3 4 5", (it) => `point ${it * 7 - 1}; read-row`)
  }
    ${HELP}; read; read-row; read-around; explain; reread; retry; win; new; safe
    new; undo; set {"questionMarks":true}; safe; mark; do flag; do flag
    set {"win":"flags"}; win; set {"win":"clear","mode":"random"}; win; new; lose
    set {"mines":0}; set {"mines":34,"mode":"no-guess"}; set {"theme":"x"}
    show nothing; file board.txt; win; file position.mine play
    file board.txt race; file ada.rawvf play; win
    ${
    each("basic pairs deep", (it) =>
      `set {"width":9,"height":9,"mines":12,"mode":"no-guess","logic":"${it}"}; win`)
  }`,
  menu:
    `menu; >Settings; back; >Help; back; >Level and mode; >More rules; back; Width=0; >Play; back; back; show levels; Width=x; >Play; Width=1; Height=1
    Width=9; Height=9; Mines=999; >Play; Mines=10; >Play; show levels; >Expert
    >Fair; back; show race-best; wander menu 25; new; wander advanced 8; new; wander settings 8`,
  comforts:
    `pencil; set {"pencil":true}; pencil; safe; erase; pencil; open; left; pencil; note-mine; erase
    figures; back; win; figures; >On; back; review; figures; back; back; new; safe; lose; figures`,
  keys:
    `menu; >Settings; >Keys; >Hint; key F9; >Hint; key F9; >Hint; key f; >Use it for
    >Undo; key u; >Undo; key F8
    >Hint; key Tab; key n; key Escape; >Menu; key m; key Escape; >Drop my changes
    ${each("Vim Standard", (it) => `>${it}`)}; wander keys 12`,
  puzzles:
    `show levels; >Puzzle; back; hint; win; review; key w; back; set {"strict":true}; restart; lose
    show ladder; win; new; lose; course`,
  "unfinished games": `games; back; ${times(3, "safe; mark; new")}; safe; hint
    new; daily; safe; file ada.rawvf race; safe; file board.txt; safe; games
    >Discard; >Keep; >Discard; back; reopen; safe; pause; crash; ${DAY}
    ${
    each("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22", (it) =>
      `text ${LINK}~${it}000ms; mark`)
  }
    games; >Show more; wander games 4`,
  "two windows": `safe; window; mark; window; left; window; hint; window; left
    window; win; window; left; safe; forget; window; safe; games; window; new
    games; >Discard; back; window; back; left; forget; new; safe; forget; window
    left; window; odds; mark; window; left; forget`,
  daily: `calendar; back; daily; ${HELP}; safe; lose; >Share; back; daily; back
    ${HELP}; restart; lose; ${DAY}; daily; win; ${HELP}; >Calendar; >Share; >Review; back; back
    ${DAY}; daily; hint; win; calendar; >Earlier month; >3; >Play; lose; calendar
    >Earlier month; >3; new; calendar; >Share; >Practise; show daily 2031-01-01; show daily never
    stats; back; calendar; ${DAY}; wander calendar 8`,
  races: `win; show race-best; ${HELP}; safe; wait 9000; safe; win; restart; win
    own race; hint; win; new; lose; own race; safe; win
    ${
    times(
      5,
      "new; safe; wait 3000; any; win; own race; any; win; restart; safe; wait 6000; win",
    )
  }
    file ada.rawvf race; win; restart; lose; new; win; own race; win; file small.rmv race; safe; reopen; win
    text ${LINK}~9420ms; safe; wait 20000; win; text ${LINK}~99420ms; win`,
  replays:
    `file ada.rawvf; ${HELP}; pause; do start; step; step-back; step; faster; slower; end; >ZiNi
    ${HELP}; step; end; back; >Review; ${HELP}; next-moment; odds; read; end
    do start; retry; file small.avf; end; file zoe.evf; end; file small.mvf; end
    file formula.rawvf review; seek 1; seek 900; seek 2500; race; show watch none; show review-game none`,
  editor:
    `show editor; ${HELP}; point 8; write-1; hint; read; odds; write-8; point 0
    write-8; undo; undo; >Mines and size; Width=0; >Apply; Width=9; Mines in all=x
    Mines in all=; Mines left=3; >Apply; >Share; size; Width=0; back; cut-left
    point 0; write-1; read-row; size; back; file position.mine; hint; read; odds
    size; Mines in all=1; >Apply; file impossible.mine; file typed.txt; hint
    read; cut-top; odds; text p1-3x2x99-tl-121FHH; hint; read; back; show editor
    size; Width=9; Height=9; Mines in all=; >Apply; use-total; point 40; write-1
    right; write-7; right; write-2; left; write-5; right; write-1`,
  lesson: `lesson; ${HELP}; flag 0; open 0; open 12; flag 13
    flag 12; open 13; flag 14; open 22; chord 13; chord 19; win`,
  drills: `course; back; train; ${
    each("0 9 18 27", (it) => `open ${it}; new`)
  }; ${HELP}; hint; read; safe; read
    ${
    each(KINDS, (it) =>
      `show train ${it}; mine; read; new; any; read; new; safe; course; back; ${
        times(3, "new; safe; read")
      }`)
  }
    course; back; show train; flag 0; show train nothing; show mistake nothing`,
  mistakes: `set {"mode":"random","mines":9}
    ${times(4, "new; safe; mark; lose")}; ${
    times(5, "new; win")
  }; course; >Practise
    mine; read; ${times(7, "new; safe; read")}; course; back
    ${
    times(5, `wait 3000000000; ${times(6, "train; safe")}; train; any`)
  }; course`,
  sprint: `course; >Sprint; ${HELP}; safe; safe; pause; pause; mine; safe
    ${times(12, "safe")}; wait 200000; left; >Sprint again; mine; wait 200000
    left; course`,
  history: `stats; back; show history; back; show insights; back; win; restart
    win; new; safe; mark; lose; new; hint; win; show history; >7x5; >Delete; >Keep
    >Delete; >Delete; back; back; back; back; menu; >Import and backup
    import ada.rawvf zoe.evf formula.rawvf cut.avf board.txt small.avf
    import ${BACKUP}; >Mine; >Not mine; import ada.rawvf ${BACKUP}; import ${BACKUP}; >Imported games
    >Remove these; >Delete; new; import ada.rawvf small.rmv; new; show history
    >More filters; >When; Since=x; >Find; Since=2031-01-01; >Board 3BV; Range=x; Range=
    >Clear filters; wander history 25; new; wander stats 15`,
  "bad backups": `spoil .*\\n$; spoil \\n.*; spoil \\{"key; spoil \\d+ 99
    new; safe; spoil ^$; spoil ^$`,
  trends: `set {"width":4,"height":4,"mines":3,"mode":"random"}; safe; lose
    show insights; back; ${
    times(45, "new; safe; wait 9000; win")
  }; stats; >Trends; >Win rate; >Game number; back; >By 3BV; back; >Start afresh; >Keep; back
    ${times(6, "new; safe; wait 60000; any; any; win")}; show insights; back
    ${
    each("5 6 7 8 9 10 11 12 13 14", (it) => `set {"width":${it}}; safe; lose`)
  }
    stats; >Others; back; show game nothing`,
  "storage trouble": `win; new; win; new; safe; reopen; damage results
    damage games; store settings {; store keys {"version":99}; crash; dismiss
    show history; dismiss; >7x5; new; stats; back; show backup; new
    damage replays; show insights; new; show history; >7x5x6, no; new
    store settings {"version":1,"settings":{"mines":999}}; crash
    break write; safe; win; dismiss; break read
    crash; break readAll; stats; back; games`,
};

/** Returns replay files of many players, some of them quick and some careless. */
function manyReplays() {
  const roll = diceFor("replays");
  return Array.from({ length: 70 }, (_, at) => {
    const layout = layoutOf(roll, 9, 9, at % 2 ? 10 : 14);
    const recording = gameOf(roll, layout, chooseMove, at % 3 ? 10 : 6);
    // Whatever takes more than one clue is slow, for the insights to notice.
    const judged = review(recording).moves;
    const isHard = ({ deduction = "one-clue" }) => deduction !== "one-clue";
    for (const [index, move] of recording.moves.entries()) {
      move.ms += 5000 *
        judged.filter((it) => it.index <= index && isHard(it)).length;
    }
    const player = at % 5 ? "Ada" : `Player ${at}`;
    const source = { format: "game", layout, recording, player };
    return inputFile(`${at}.rawvf`, writeSource(source, "rawvf"));
  });
}

/** Races a rival, each clearing the board in an order and at a pace of their own. */
async function raceOnce(reader, roll) {
  const layout = layoutOf(roll, 6, 6, 5);
  const run = () => {
    const game = new Game(layout);
    const [pace, moves] = [roll(3) * 900, []];
    for (let ms = 0; !game.isOver; ms += 700 + (roll(9) ? pace : 6000)) {
      const safe = hidden(game, layout, false);
      moves.push({ kind: "open", cell: safe[roll(safe.length)], ms });
      game.play(moves.at(-1));
    }
    return { layout, rules: game.rules, moves };
  };
  const source = { format: "game", layout, recording: run(), player: "Ada" };
  reader.send({ type: "load", source, as: "race" });
  let last = 0;
  for (const { cell, ms } of run().moves) {
    await reader.take(`wait ${Math.max(ms - last - 700, 0)}; open ${cell}`);
    last = ms;
  }
}

export async function play(transcript) {
  const scenario = (name, run) =>
    transcript.scenario(name, async () => {
      using world = holdWorld();
      const reader = readerOf(transcript, world);
      await reader.take("start");
      await run(reader);
    });
  for (const [name, script] of Object.entries(SCRIPTS)) {
    await scenario(name, (reader) => reader.take(script));
  }
  await scenario("races of every pace", async (reader) => {
    const roll = diceFor("races");
    for (let race = 0; race < 30; race++) await raceOnce(reader, roll);
  });
  await scenario("a long history", async (reader) => {
    reader.send({ type: "import", files: manyReplays() });
    await reader.settle();
    await reader.take(
      `new; show backup; >Show more; new; show insights; new; stats; new
      show backup; >Mine; new; stats; >Trends; back; >History; >Beginner; new
      show insights; >Example; back; >Choose the games; wander insights 8`,
    );
  });
}
