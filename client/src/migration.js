// Brings what an earlier release stored to today's shape. Each value is converted as it is read and
// nothing is written here, so neither a crash nor a second tab can leave a storage half converted.

/**
 * A value that is damaged, or a later release's, comes back as it is.
 *
 * @param {string} name Its key, without the prefix.
 * @param {string} text
 */
export function migrated(name, text) {
  // The first release's page stored the game's version after its id.
  if (name === "game") return text.split(" ")[0];
  try {
    const value = JSON.parse(text);
    if (name === "player") migratePlayer(value);
    else if (name === "spares") for (const { game } of value) migrateGame(game);
    else if (name.startsWith("game.") && value.format <= 2) migrateRecord(value);
    else return text;
    return JSON.stringify(value);
  } catch {
    return text;
  }
}

/** @param {any} player In the first release, every account had a password. */
function migratePlayer(player) {
  player.has_password ??= !player.guest;
  player.issuer ??= null;
  player.external_id ??= null;
}

/**
 * An open deal that the client named cannot be told from one that the service picked. The server's
 * next answer puts that right.
 *
 * @param {any} game
 */
function migrateGame(game, isLocal = false) {
  const { daily, challenge = null, commitment, open } = game;
  const isKnown = daily ? !daily.ranked : (challenge?.from_game ?? !(commitment || open));
  game.challenge = challenge;
  game.chosen ??= isLocal || isKnown;
}

/** @param {any} record Of format 1 or 2. In some, a copy's id was sent as `copy_of`. */
function migrateRecord(record) {
  migrateGame(record.game, Boolean(record.upload));
  if (record.loss) record.loss.commands ??= [];
  const { copy_of, ...upload } = record.upload ?? {};
  if (copy_of) record.upload = { id: copy_of, ...upload };
}
