import { catalogue } from "../../base/message.ts";

export const say = catalogue("share", {
  shareBoard: "Share this board",
  tooEarly: "A game can be shared once it ends",
  linkPlays: "Whoever opens the link plays this same board.",
  linkRaces: "Whoever opens the link races this time on the same board.",
  commandPlays: "Whoever runs this command plays the same board.",
  commandRaces: "Whoever runs this command races this time on the same board.",
  copy: "Copy",
  shareLink: "Share link",
  copyLink: "Copy link",
  copyId: "Copy ID",

  sharePosition: "Share the position",
  linkStudies: "The link opens this position with its odds and hint.",
  copyPosition: "Copy as text",
  sharePositionLink: "Share the link",
});
