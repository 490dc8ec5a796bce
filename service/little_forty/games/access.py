"""What a request may read of a game: checks whose it is, and charges the caller's rates."""

from collections.abc import Iterator
from dataclasses import dataclass

from more_itertools import last

from little_forty.access import Caller, Limits, is_id
from little_forty.common.days import Clock
from little_forty.games.record import GameRecord
from little_forty.games.repository import GameRepository, LoadedGame, game_not_found
from little_forty.games.versions import Played
from little_forty.store.player_keys import MERGED_INTO_FIELD
from little_forty.store.players import PlayerStore


@dataclass(repr=False)
class GameAccess:
    _games: GameRepository
    _players: PlayerStore
    _limits: Limits
    _clock: Clock

    def load(
        self,
        caller: Caller,
        game_id: str,
        *,
        key_digest: bytes = b"",
        with_lines: bool = False,
        again: bool = False,
    ) -> LoadedGame:
        """Loads a game that the caller may play. A request with no token counts against it once."""
        window = 0 if again or caller.player_id or caller.admin else self._limits.request_window
        # It serves only the request's first load, since a later one must see what has changed.
        read, caller.early_read, loaded = caller.early_read, None, None
        if read and not window and read.game_id == game_id and key_digest in (b"", read.key_digest):
            loaded = self._games.found_by(read, with_lines)
        loaded = loaded or self._find(game_id, window, key_digest, with_lines)
        if loaded.record.is_only_evidence(self._clock()) or not self.belongs_to(
            caller, loaded.record
        ):
            raise game_not_found()
        self._limits.check_requests(caller, loaded.usage)
        return loaded

    def read(self, caller: Caller, game_id: str) -> GameRecord:
        """For a request that changes nothing. The admin, acting as nobody, may read any game."""
        if caller.admin and caller.player_id is None:
            record = self._find(game_id).record
            caller.admin.player_id = record.owner
            return record
        return self.load(caller, game_id).record

    def belongs_to(self, caller: Caller, record: GameRecord) -> bool:
        """A guest's game passes on at the start of a merge, before it has been moved."""
        if record.owner is None or record.owner == caller.player_id:
            return True
        heir = caller.player_id and self._players.profile(record.owner).get(MERGED_INTO_FIELD)
        return heir is not None and heir == caller.player_id

    def charge_for_length(self, caller: Caller, record: GameRecord) -> None:
        """Charges for going through the game's log. Call it before doing so."""
        self._limits.spend_on_work(caller, record.command_count)

    def versions(self, caller: Caller, record: GameRecord, up_to: int) -> Iterator[Played]:
        """Replays the game from its log, and charges the caller for that."""
        self.charge_for_length(caller, record)
        return self._games.versions(record, up_to)

    def as_of(self, caller: Caller, record: GameRecord, version: int) -> Played:
        return last(self.versions(caller, record, version))

    def _find(
        self, game_id: str, window: int = 0, key_digest: bytes = b"", with_lines: bool = False
    ) -> LoadedGame:
        if is_id(game_id) and (loaded := self._games.find(game_id, window, key_digest, with_lines)):
            return loaded
        raise game_not_found()
