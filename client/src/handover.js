// When the player changes, passes on or removes what the last one has on this device.

/** @import { FormerGuests } from "./login/former_guests.js" */
/** @import { PendingLogin } from "./login/pending_login.js" */
/** @import { Session } from "./login/session.js" */
/** @import { Spares } from "./spares.js" */
/** @import { StoredStats } from "./stats.js" */
/** @import { GameRecord } from "./sync/record.js" */
/** @import { Records } from "./sync/records.js" */
/** @import { Table } from "./table.js" */
/** @import { PlayerChange } from "./types.js" */
import { nameOf } from "./login/stored.js";
import { Prediction } from "./sync/prediction.js";

/**
 * @param {{ records: Records, spares: Spares, table: Table, pendingLogin: PendingLogin,
 *   formerGuests: FormerGuests, session: Session, stats: StoredStats }} parts
 * @param {PlayerChange} change
 * @param {string[]} ids The games at the time of the change. The app may have dealt another since.
 */
export async function handOver(parts, { player, previous, cause }, ids) {
  const { records, spares, table, pendingLogin, formerGuests, session, stats } = parts;
  const isLeaving = cause === "logout" || cause === "delete";
  const heir = previous?.guest ? player?.id : undefined;
  if (previous && (isLeaving || heir)) await spares.handOver(previous.id, heir);
  if (isLeaving) await stats.clear();
  else if (player?.id === session.newGuestId) await stats.begin(player);
  if (isLeaving) for (const id of ids) await table.forget(id);
  // A guest whose login got no answer may be an account by now, and have their saved wins there.
  const isLoggingIn = await pendingLogin.exists();
  const isKept = Boolean(previous && formerGuests.has(previous));
  // A guest's wins go to whoever plays next. Their other moves wait, if the guest can come back.
  const passesOn = (/** @type {GameRecord} */ record) => {
    const isWon = new Prediction(record).game.status === "won";
    return record.queue.length
      ? isWon || !(isKept || isLoggingIn)
      : isWon && isKept && !isLoggingIn;
  };
  await records.load();

  for (const record of records.all) {
    const { game, owner, queue } = record;
    const wasOwn = owner === previous?.id;
    const isDeleted = cause === "delete" && (wasOwn || !owner);
    if (isLeaving && ids.includes(game.id) && (isDeleted || !queue.length)) {
      await records.remove(game.id);
      continue;
    }
    /** @type {Partial<GameRecord>} */
    const changes = {};
    if (wasOwn && queue.length && !previous.guest) changes.ownerName = nameOf(previous);
    const name = changes.ownerName ?? record.ownerName;
    if (wasOwn && heir) changes.owner = heir;
    else if (player?.guest === false && (!owner || name === nameOf(player)))
      changes.owner = player.id;
    else if (wasOwn && previous.guest && passesOn(record)) changes.owner = "";
    if (Object.keys(changes).length)
      await records.update(game.id, (latest) => ({
        ...latest,
        ...changes,
        readAt: latest.readAt + 1,
      }));
  }
}
