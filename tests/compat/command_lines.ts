// The command lines that are recorded. A transcript holds its own lines, so a
// change here touches no recording that exists.

const lines = (text) => text.trim().split(/\s*\n\s*/);
const json = (text) => lines(text).map((line) => `${line} --json`);

const LINK = "m10w21jKEOYM2Mi04b01~9420ms";
const TINY = "--size 5x4 --mines 3 --seed 1";

const BOARDS = [
  ...json(`
    generate --level beginner --seed 1 --count 2
    generate --level ranked --seed 1 --mode no-guess --start 0,0
    generate --level small --seed 1 --logic pairs
    generate --seed 1 --mode fair --first-click safe
    generate --size 6x5 --seed 1 --first-click any
    generate --daily
    generate --daily --date 2026-01-31
    generate --daily --date 2027-01-01
    generate --size 3x3 --mines 9
    generate --level nonesuch
    generate --won
    solve inputs/position.mine
    solve inputs/typed.txt
    solve inputs/typed.txt --cut top,right
    solve inputs/typed.txt --mines 3
    solve inputs/picture.png
    solve inputs/formula.rawvf
    solve p1-3x2x99-tl-121FHH
    solve inputs/impossible.mine
    solve
    info inputs/board.txt inputs/small.mbf inputs/position.mine inputs/typed.txt
    info inputs/small.avf inputs/small.mvf inputs/small.rmv
    info inputs/ada.rawvf inputs/zoe.evf inputs/formula.rawvf
    info ${LINK}
    info inputs/cut.avf inputs/board.txt
    info missing.txt
    review inputs/formula.rawvf
    review inputs/small.rmv
    review inputs/board.txt
    review
    autoplay --level beginner --seed 1 --games 3 --each --threads 1
    autoplay ${TINY} --mode fair --start 2,2 --games 20 --threads 2
    autoplay --games 0
  `),
  ...["txt", "mbf", "mine", "rawvf", "evf"].flatMap((format) => [
    `convert inputs/small.avf out.${format}`,
    `info out.${format} --json`,
  ]),
  ...lines(`
    convert inputs/board.txt out.txt
    convert inputs/board.txt out.txt --force
    convert inputs/board.txt board.evf
    completions bash
    completions zsh
    completions fish
    completions nonesuch
    --help
    --version
    nonesuch
    --plain --json --daily
    solve - --json < 3x2x2; 121; HHH
    --plain --json ${TINY} < open 0 0; flag 4 3; chord 1 1; open 9 9; what; open 4 0; open 0 3; open 2 3; new; open 2 2; quit
    play inputs/small.mbf --plain --json --no-flood --win flags < open 4 0; open 0 0; open 1 1; new; flag 0 0; open 1 1; chord 1 1
    inputs/small.mbf --plain --json < open 4 0; open 0 2; open 4 2
    train --lesson --plain < quit
    replay inputs/ada.rawvf --plain < step
    race inputs/ada.rawvf --plain < quit
    edit inputs/typed.txt --plain < quit
    replay inputs/board.txt --plain
    race inputs/board.txt --plain
    train --kind nonesuch
    edit missing.txt
  `),
];

const HISTORY = [
  ...json(`
    history
    stats
    stats --daily
    import inputs/ada.rawvf inputs/zoe.evf inputs/formula.rawvf
    import inputs/ada.rawvf inputs/cut.avf inputs/board.txt
    import backup.jsonl
    import backup.jsonl
    history --level beginner --won --sort time --limit 3
    history --sort pace --limit 2
    history --level daily
    history --size 5x4x3 --mode fair
    history --style fl --since 2025
    history --player ZOË
    history --sort nonesuch
    stats --level beginner --since 2026
    stats --imported
    insights --imported --limit 2
    review
    history --imported --delete
    history --imported --delete --force
    history --imported
  `),
  ...lines(`
    history --csv --limit 2
    export out.jsonl
    export out.jsonl
    export out.jsonl --force
    import out.jsonl --json
  `),
];

/** These start from an empty data folder. */
export const COMMAND_LINES = [...BOARDS, ...HISTORY];

/** These read all that a data folder holds. */
export const READING_LINES = [
  ...json("history\nstats\nstats --daily\ninsights\ninfo last"),
  "history --csv",
  "export -",
];
