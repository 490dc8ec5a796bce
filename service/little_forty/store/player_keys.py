"""A player's keys, and the Lua that the scripts on them share.

| Key | Holds |
|---|---|
| `profile` | name, password hash, settings; `closing` once the player is being deleted or merged |
| `tokens` | the digest of each token, scored by when it was last used |
| `games` | game ids, by when they were made |
| `stats` | the statistics |
| `counted` | how far each game has been counted in the statistics |
| `dailies` | the ranked game of each day and rule set |
| `seen` | the shipped deals that the player has had |
| `rate` | the requests in this window |
"""

from little_forty.store.database import Database

# The profile comes first, and the request counter, which has a lifetime of its own, last.
ALL_KEYS = ("profile", "tokens", "games", "stats", "counted", "dailies", "seen", "rate")

# Scripts that start with this write nothing for a player who is gone or going.
# A guest's profile expires, and `follow_profile` makes another key go with it.
WHILE_OPEN_LUA = """
local function follow_profile(key)
  local left = redis.call('PTTL', KEYS[1])
  if left > 0 then redis.call('PEXPIRE', key, left) end
end
if redis.call('EXISTS', KEYS[1]) == 0 or redis.call('HEXISTS', KEYS[1], 'closing') == 1 then
  return false
end"""


def player_keys(database: Database, player_id: str, *names: str) -> list[str]:
    stem = database.key(f"p:{player_id}", "")
    return [stem + name for name in names]
