"""A player's keys, and the Lua that the scripts on them share.

| Key | Holds |
|---|---|
| `profile` | `format`, name, password hash, identity, settings, `hidden`, and the fields below |
| `tokens` | the digest of each token, scored by when it was last used |
| `games` | the ids of the games that are in Redis, by when they were made |
| `archived`, `leaving` | see `archive_index.py` |
| `stats` | the statistics |
| `counted` | how far each of those games has been counted in the statistics |
| `attempts` | the ranked game on each board |
| `calendar` | how each board's deal went |
| `challenges` | the boards that the player has made, scored by when they expire |
| `seen` | the shipped deals that the player has had |
| `rate` | the requests in this window |
| `receipt:NAME` | that a request gave or ended a token, for that request's retries |
"""

# The keys that live as long as the player. The others have lifetimes of their own.
LASTING_KEYS = "profile tokens games stats counted attempts calendar challenges seen archived"

# Once the player is being removed, holds how.
REMOVAL_FIELD = "removal"
DELETION, MERGE = "deletion", "merge"
# Holds the id of the account that a guest is being merged into.
MERGED_INTO_FIELD = "merged_into"
# In an account, holds the id of the last guest whose merge was left to a worker.
MERGING_FIELD = "merging"
# Holds 1 while the player is suspended.
SUSPENDED_FIELD = "suspended"

# Ends a script if the player is gone or being removed, so that nothing is written for them.
# Also defines `expire_with_profile`, since a guest's profile expires and their other keys must too.
IF_ACTIVE_LUA = f"""
if redis.call('EXISTS', profile) == 0 or redis.call('HEXISTS', profile, '{REMOVAL_FIELD}') == 1 then
  return false
end
local function expire_with_profile(key)
  local left = redis.call('PTTL', profile)
  if left > 0 then redis.call('PEXPIRE', key, left) end
end
"""


def is_active(profile: dict[str, str]) -> bool:
    """False for a player who is gone or being removed."""
    return bool(profile) and REMOVAL_FIELD not in profile


def is_deleted(profile: dict[str, str]) -> bool:
    """A guest who is being merged is not, since all that is theirs passes to the account."""
    return not profile or profile.get(REMOVAL_FIELD) == DELETION


def player_tag(player_id: str) -> str:
    return f"p:{player_id}"
