"""A player's saved settings, which new games start from."""

from collections.abc import Mapping
from typing import NamedTuple

from little_forty.rules import DEFAULT_RULES, RULE_SETS, RuleSet
from little_forty.store.players import PlayerStore

_SWITCHES = ("autoplay", "auto_complete", "winnable")


class Preferences(NamedTuple):
    rules: RuleSet = DEFAULT_RULES
    autoplay: bool = True
    auto_complete: bool = True
    winnable: bool = False

    @classmethod
    def of_profile(cls, profile: Mapping[str, str]) -> "Preferences":
        switches = {name: profile[name] == "1" for name in _SWITCHES if name in profile}
        return cls(RULE_SETS[profile.get("rules", DEFAULT_RULES.name)], **switches)


def preferences_of(store: PlayerStore, player_id: str | None) -> Preferences:
    return Preferences.of_profile(store.profile(player_id) if player_id else {})


def save_preferences(
    store: PlayerStore, player_id: str, changes: Mapping[str, RuleSet | bool]
) -> None:
    """Saves each as a field of its own, so two devices that change different ones lose neither."""
    fields = {
        name: value.name if isinstance(value, RuleSet) else str(int(value))
        for name, value in changes.items()
    }
    store.update(player_id, fields)
