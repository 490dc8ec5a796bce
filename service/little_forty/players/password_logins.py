"""Signing up and logging in with a username and a password."""

from dataclasses import dataclass, replace

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits, Seed
from little_forty.access.idempotency import RETRY_SECONDS
from little_forty.access.tokens import Tokens, invalid_token
from little_forty.common.errors import Conflict, Forbidden, Unauthenticated
from little_forty.common.retries import retries
from little_forty.players.passwords import exclusive_hasher, hash_password
from little_forty.players.player import Login, load_player
from little_forty.players.usernames import Username, Usernames, fold
from little_forty.store.players import PlayerStore


@dataclass(repr=False)
class PasswordLogins:
    _store: PlayerStore
    _usernames: Usernames
    _tokens: Tokens
    _limits: Limits
    _idempotency: Idempotency

    def register(
        self, caller: Caller, username: str, password: str, key: IdempotencyKey | None
    ) -> Login:
        """A caller who is a guest becomes the account, and so keeps everything but the token."""
        if caller.has_invalid_token:
            return self._repeat_registration(caller, fold(username), password, key)
        name = self._usernames.parse(username)
        self._limits.spend_by_address(caller, "signups")
        seed, token_seed = self._registration_seeds(caller, name.folded, key)
        player_id = caller.player_id or seed.derive("player")
        # Asked before the profile is read, since a racing try may be about to make the guest.
        was_made = self._tokens.has_made_guest(player_id, seed)
        profile = self._store.profile(player_id)
        if was_made and not profile:
            # The account that this key made has been deleted, and its id is not used again.
            return self.register(caller, username, password, None)
        if "username" not in profile:
            password_hash = hash_password(password)
            self._make_account(caller, player_id, seed, name, password_hash)
            if login := self._add_token(player_id, password_hash, token_seed):
                return login
        elif not seed.is_retry or profile["username"] != name.shown:
            raise _already_registered()
        return self._log_in_as(caller, player_id, name.folded, password, token_seed)

    def log_in(
        self, caller: Caller, username: str, password: str, key: IdempotencyKey | None
    ) -> Login:
        folded = fold(username)
        self._limits.spend_by_address(caller, "tokens")
        # A guest's token ends with the first try, so a retry is known by the name it logs in to.
        stranger = Caller(caller.address)
        seed = self._idempotency.token_seed(stranger, f"tokens {folded}", key)
        return self._log_in_as(caller, self._usernames.holder(folded) or "", folded, password, seed)

    def change_password(
        self, caller: Caller, old_password: str, new_password: str, key: IdempotencyKey | None
    ) -> None:
        """Also ends every login but the caller's."""
        player_id, name = caller.require_account(), fold(caller.username or "")

        def change() -> None:
            self._limits.spend(caller, "tokens")
            seed = self._idempotency.seed(caller, "password attempt", key, RETRY_SECONDS)
            for _ in retries():
                stored = self._store.profile(player_id).get("password")
                # An earlier try with this key may have got as far as the write.
                if seed.is_retry and self._is_correct(caller, name, new_password, stored):
                    return
                if not (stored and self._is_correct(caller, name, old_password, stored)):
                    raise Forbidden("wrong_password", "The current password is wrong.")
                new_hash = hash_password(new_password)
                if self._store.set_password(player_id, new_hash, stored, keep=caller.token_digest):
                    return

        self._idempotency.once(caller, "password", key, change)

    def _registration_seeds(
        self, caller: Caller, name: str, key: IdempotencyKey | None
    ) -> tuple[Seed, Seed]:
        """What the new player derives from, and what their token does.

        A guessable key only finds the account again, by its name. Its body is left out, since
        comparing that would check a password without counting the guess.
        """
        if key and key.is_guessable:
            by_name = replace(key, body=b"")
            seed = self._idempotency.seed(caller, f"players {name}", by_name, RETRY_SECONDS)
            return seed, Seed.fresh()
        seed = self._idempotency.token_seed(caller, "players", key)
        return seed, seed

    def _repeat_registration(
        self, caller: Caller, name: str, password: str, key: IdempotencyKey | None
    ) -> Login:
        """Registering ends the guest's token, so a retry is a login to what that guest became."""
        player_id = caller.named_id
        if player_id is None or self._usernames.holder(name) != player_id:
            raise invalid_token()
        self._limits.spend_by_address(caller, "tokens")
        guest = Caller(caller.address, player_id)
        seed = self._idempotency.token_seed(guest, "players", key)
        return self._log_in_as(caller, player_id, name, password, seed)

    def _make_account(
        self, caller: Caller, player_id: str, seed: Seed, name: Username, password_hash: str
    ) -> None:
        reservation = self._usernames.reserve(name, player_id)
        if caller.player_id is None:
            self._tokens.create_guest(player_id, seed)
        if self._store.register(player_id, name.shown, {"password": password_hash}):
            return
        # Another request registered this player first, under this name or another.
        winner = self._store.profile(player_id).get("username", "")
        if fold(winner) != name.folded:
            self._usernames.cancel(name, player_id, reservation)
            raise _already_registered() if winner else invalid_token()

    def _log_in_as(
        self, caller: Caller, player_id: str, name: str, password: str, seed: Seed
    ) -> Login:
        password_hash = self._store.profile(player_id).get("password")
        is_correct = self._is_correct(caller, name, password, password_hash)
        if is_correct and (login := self._add_token(player_id, password_hash or "", seed)):
            return login
        raise Unauthenticated("invalid_credentials", "The username or password is wrong.")

    def _add_token(self, player_id: str, checked_hash: str, seed: Seed) -> Login | None:
        token = self._tokens.add(player_id, seed, "password", checked_hash)
        return Login(token, load_player(self._store, player_id)) if token else None

    def _is_correct(self, caller: Caller, name: str, password: str, stored: str | None) -> bool:
        # Charged once the hasher is free, so that correct logins use up nothing while they wait.
        with exclusive_hasher() as hasher:
            return self._limits.try_password(
                caller, name, lambda: hasher.is_correct(password, stored)
            )


def _already_registered() -> Conflict:
    return Conflict("already_registered", "You have an account already. Log out to make another.")
