import { PlayerData } from "../storage/player_data.ts";
import { fileStore } from "./file_store.ts";
import { complain, showProgress } from "./output.ts";
import { sqliteArchive } from "./sqlite_archive.ts";

/** Returns what the player has stored, for a command that plays no game. */
export function openPlayerData(warn = complain): PlayerData {
  const data = new PlayerData({
    store: fileStore(),
    archive: sqliteArchive(),
    now: () => 0,
    warn,
  });
  data.history.stored.onMoving = (done, total) =>
    showProgress(done, total, "games moved to the history file");
  return data;
}
