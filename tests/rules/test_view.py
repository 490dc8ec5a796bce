import pickle
import random

import pytest

from little_forty.rules import CARD_COUNT, RULE_SETS, STOCK, View, has_unseen_cards, positions_along
from little_forty.rules.cards import FACE_COUNT
from tests.support.games import opening, random_walk, wasted_passes

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def lookalike(position, chance):
    """Exchanges some twins, and shuffles the stock if it is unseen."""
    swapped = {face for face in range(FACE_COUNT) if chance.random() < 0.5}
    places = [
        [(card + FACE_COUNT * (card % FACE_COUNT in swapped)) % CARD_COUNT for card in cards]
        for cards in position.places
    ]
    if has_unseen_cards(position):
        chance.shuffle(places[STOCK])
    return position._replace(places=tuple(map(bytes, places)))


@each_rule_set
def test_positions_that_look_the_same_have_the_same_view(rules):
    chance = random.Random(1)
    for position, _ in random_walk(opening(1, rules), 1, 300):
        view, other = View(position), View(lookalike(position, chance))
        assert pickle.dumps(view) == pickle.dumps(other)
        assert (view.fingerprint(), view.guess(3)) == (other.fingerprint(), other.guess(3))
        assert View.unpack(rules, view.pack()) == view
        assert view.fingerprint() != view.guess().fingerprint()


@each_rule_set
def test_a_guess_has_every_card_and_differs_only_in_what_is_unseen(rules):
    start = opening(1, rules)
    game = list(positions_along(start, wasted_passes(start)))
    assert len({View(position).fingerprint() for position in game}) == len(game)
    for position in game:
        view = View(position)
        guess = view.guess()
        assert sorted(b"".join(guess.places)) == list(range(CARD_COUNT))
        assert View(guess) == view
        is_first_pass = position.redeals_left == rules.redeals
        assert view.unseen == (len(position.stock) if is_first_pass else 0)
        if not 0 < view.unseen < 10:
            assert (guess.fingerprint() == position.fingerprint()) == (not view.unseen)
