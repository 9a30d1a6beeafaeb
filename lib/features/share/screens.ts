import type { Draft, Message, Phrase } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { download, downloadItems } from "../../controller/parts/downloads.ts";
import { Errand } from "../../controller/parts/errand.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import type { PartialPosition } from "../../engine/partial_position.ts";
import { encodePosition } from "../../formats/position_link.ts";
import { writePosition } from "../../formats/position_text.ts";
import type { Source } from "../../formats/source.ts";
import { say } from "./en.ts";

/** A longer link would bury the buttons, and is only copied. */
const LONGEST_SHOWN = 700;

/** A button that hands some text to the platform. */
type Handover = readonly [
  control: "share" | "copy" | "link" | "id",
  label: Message,
  hand: () => Promise<Phrase> | undefined,
];

type Sharing = Readonly<{
  name: string;
  title: Message;
  /** It is shown until there is something to report. */
  about: Message;
  handovers: readonly Handover[];
  /** Without it, the front end shows the game ID in a field of its own. */
  shownLink?: string;
  /** A board, which is also offered as files. */
  source?: Source;
}>;

function sharePanel(host: Host, sharing: Sharing): Panel {
  const { name, title, about, handovers, shownLink, source } = sharing;
  const errand = new Errand(host);
  const handing = Object.fromEntries(
    handovers.map((
      [name, , hand],
    ) => [name, () => errand.run(async () => await hand())]),
  );
  const controls = {
    ...handing,
    download: (extension: string): void =>
      errand.run(async () => source && await download(host, source, extension)),
  };
  const offers: Draft<SheetItem> = {
    kind: "buttons",
    buttons: handovers.map(([name, label], at) => ({
      label,
      command: control(handing, name),
      ...source && at === 0 && { isPrimary: true },
    })),
  };
  const textItems = (text: Phrase): Draft<SheetItem>[] => {
    if (!shownLink) {
      const id = { kind: "slot", name: "game-id" } as const;
      return [offers, { kind: "text", text, isQuiet: true }, id];
    }
    const link = shownLink.length > LONGEST_SHOWN ? "" : shownLink;
    return [
      { kind: "text", text },
      offers,
      { kind: "text", text: link, isQuiet: true },
    ];
  };
  const items = (): Draft<SheetItem>[] => [
    ...textItems(errand.outcome ?? about),
    ...source ? downloadItems(controls, source) : [],
  ];
  return { name, title, controls, items };
}

/** Offers the board on show as a link or a command line, and as files. */
function shareBoard(host: Host): void {
  const { linkTo, share, copy, linksAreCommands, hasShareSheet } =
    host.platform;
  if (!linkTo) return;
  const { gameId, linkId = gameId } = host.activity().scene();
  if (!gameId || !linkId) return host.warn(say.tooEarly);
  const link = linkTo(linkId);
  const isRace = linkId !== gameId;
  const { source } = host.activity();
  const board = { name: "share", title: say.shareBoard, source };
  const bySheet: Handover = ["share", say.shareLink, () => share?.(link)];
  const sharing: Sharing = linksAreCommands
    ? {
      ...board,
      about: isRace ? say.commandRaces : say.commandPlays,
      handovers: [["copy", say.copy, () => share?.(link)]],
      shownLink: link,
    }
    : {
      ...board,
      about: isRace ? say.linkRaces : say.linkPlays,
      handovers: [
        ...hasShareSheet ? [bySheet] : [],
        ["link", say.copyLink, () => copy?.(link)],
        ["id", say.copyId, () => copy?.(gameId)],
      ],
    };
  host.showPanel(sharePanel(host, sharing));
}

/** Offers a position as text and as a link. */
export function sharePosition(host: Host, position: PartialPosition): void {
  const { share, copy = share, linkTo = (code) => code } = host.platform;
  const link = linkTo(encodePosition(position));
  const text = (): string => `${writePosition(position).join("\n")}\n`;
  const handovers: Handover[] = [
    ["copy", say.copyPosition, () => copy?.(text())],
    ["share", say.sharePositionLink, () => share?.(link)],
  ];
  host.showPanel(sharePanel(host, {
    name: "share-position",
    title: say.sharePosition,
    about: say.linkStudies,
    handovers: share ? handovers : [],
    shownLink: link,
  }));
}

export const SCREENS = { share: shareBoard };
