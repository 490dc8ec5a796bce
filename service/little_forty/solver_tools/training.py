"""Trains the one-pass player's network by self-play, with TD(λ). Needs the `scipy` package.

`kernel/one_pass/network.h` describes the network. This is the same in floating point.
"""

import math
import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from little_forty.rules import CARD_COUNT, RuleSet
from little_forty.solver import _kernel, one_pass
from little_forty.solver.one_pass import Episode
from little_forty.solver_tools import samples

Floats = NDArray[np.float32]

# As in the kernel.
WIDTH = HIDDEN = 32
SUITS = 4
UNIT = 256
MAX_ACTIVATION = 16
MAX_DENSE = 8

GAMES_PER_ROUND = 64
BATCHES_PER_ROUND = 8
# How much of each round's change the network that plays takes on. An average plays more steadily.
AVERAGING = 0.2


class Schedule(NamedTuple):
    """The settings at one time in the training.

    `quota` is the positions that the player weighs before a draw, and `trace_decay` is λ. A lost
    game is worth `consolation` times its share of cards home, since at first no game is won.
    """

    learning_rate: float
    trace_decay: float
    consolation: float
    quota: float


FIRST = Schedule(learning_rate=7e-4, trace_decay=0.85, consolation=0.9, quota=20)
LAST = Schedule(learning_rate=4e-5, trace_decay=0.7, consolation=0.3, quota=80)


class Weights(NamedTuple):
    """A feature's vector is the sum of its `parts`: its own, and one for each of its facts."""

    parts: Floats
    offsets: Floats
    dense: Floats
    biases: Floats
    output: Floats
    output_bias: Floats


class Progress(NamedTuple):
    network: bytes
    games: int
    wins: int


def train(rules: RuleSet, games: int) -> Iterator[Progress]:
    """Trains a network from nothing. Yields it after each round, with that round's results."""
    learner = _Learner()
    for played in range(0, games, GAMES_PER_ROUND):
        share = played / games
        now = Schedule(*(a + (b - a) * share for a, b in zip(FIRST, LAST, strict=True)))
        network = learner.network()
        numbers = range(played, min(played + GAMES_PER_ROUND, games))
        openings = (samples.opening(rules, samples.FIRST_TUNING_DEAL + n) for n in numbers)
        episodes = [one_pass.practise(each, network, int(now.quota)) for each in openings]
        learner.learn(episodes, now)
        wins = sum(episode.cards_home == CARD_COUNT for episode in episodes)
        yield Progress(learner.network(), len(episodes), wins)


def network_file(network: bytes) -> bytes:
    """A network as it is stored: little-endian, where the kernel reads this machine's order."""
    return np.frombuffer(network, np.int16).astype("<i2").tobytes()


class _Learner:
    """The weights, their running average, and the state of the Adam optimiser."""

    def __init__(self) -> None:
        self.chance = np.random.default_rng(1)
        self.parts_of = _parts_of_features()
        self.weights = Weights(
            self._noise(0.01, self.parts_of.shape[1], WIDTH),
            self._noise(0.1, WIDTH),
            self._noise(0.1, HIDDEN, WIDTH),
            self._noise(0.1, HIDDEN),
            self._noise(0.1, HIDDEN),
            self._noise(0.1, 1),
        )
        self.average = Weights(*map(np.copy, self.weights))
        self.means = [np.zeros_like(each) for each in self.weights]
        self.squares = [np.zeros_like(each) for each in self.weights]
        self.steps = 0
        # How often a suit has each feature. Measuring from there keeps units from going dead.
        self.usual = np.zeros(self.parts_of.shape[0], np.float32)

    def network(self) -> bytes:
        """The average weights, as the kernel reads them."""
        _, _, *others = self.average
        flat = np.concatenate([each.ravel() for each in (*self._vectors(self.average), *others)])
        return np.rint(flat * UNIT).astype(np.int16).tobytes()

    def learn(self, episodes: Sequence[Episode], now: Schedule) -> None:
        inputs = _inputs(episodes, self.parts_of.shape[0])
        usual = np.resize(np.array([1 / SUITS] * SUITS + [1], np.float32), inputs.shape[0]) @ inputs
        usual *= (SUITS + 1) / inputs.shape[0]
        self.usual += (usual - self.usual) * (0.02 if self.steps else 1)
        targets = _targets(episodes, self._forward(self.average, inputs)[-1], now)
        for batch in np.array_split(self.chance.permutation(len(targets)), BATCHES_PER_ROUND):
            rows = (batch[:, None] * (SUITS + 1) + np.arange(SUITS + 1)).ravel()
            self._step(self._gradients(inputs[rows], targets[batch]), now.learning_rate)
        for average, weights in zip(self.average, self.weights, strict=True):
            average += AVERAGING * (weights - average)

    def _vectors(self, weights: Weights) -> tuple[Floats, Floats]:
        """Each feature's vector, and the one that every suit starts from."""
        vectors = self.parts_of @ weights.parts
        return vectors, weights.offsets - self.usual @ vectors

    def _forward(self, weights: Weights, inputs: sparse.csr_array) -> tuple[Floats, Floats, Floats]:
        """Each suit's activations, the hidden layer's, and the chance of a win."""
        vectors, start = self._vectors(weights)
        sums = (inputs @ vectors).reshape(-1, SUITS + 1, WIDTH)
        suits = np.clip(sums[:, :SUITS] + (sums[:, SUITS:] + start), 0, MAX_ACTIVATION)
        hidden = np.clip(suits.sum(axis=1) @ weights.dense.T + weights.biases, 0, MAX_ACTIVATION)
        odds = hidden @ weights.output + weights.output_bias
        return suits, hidden, (1 + np.tanh(odds / 2)) / 2

    def _gradients(self, inputs: sparse.csr_array, targets: Floats) -> Weights:
        """Those of the mean cross-entropy."""
        suits, hidden, chances = self._forward(self.weights, inputs)
        at_odds = (chances - targets) / len(targets)
        at_hidden = at_odds[:, None] * self.weights.output * _is_unclipped(hidden)
        at_suits = (at_hidden @ self.weights.dense)[:, None] * _is_unclipped(suits)
        at_sums = np.concatenate([at_suits, at_suits.sum(axis=1, keepdims=True)], axis=1)
        at_offsets = at_sums[:, SUITS].sum(axis=0)
        at_vectors = inputs.T @ at_sums.reshape(-1, WIDTH) - np.outer(self.usual, at_offsets)
        return Weights(
            self.parts_of.T @ at_vectors,
            at_offsets,
            at_hidden.T @ suits.sum(axis=1),
            at_hidden.sum(axis=0),
            at_odds @ hidden,
            at_odds.sum(keepdims=True),
        )

    def _step(self, gradients: Weights, learning_rate: float) -> None:
        self.steps += 1
        rate = learning_rate * math.sqrt(1 - 0.999**self.steps) / (1 - 0.9**self.steps)
        for weights, gradient, mean, square in zip(
            self.weights, gradients, self.means, self.squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-7)
            np.clip(weights, -MAX_DENSE, MAX_DENSE, out=weights)

    def _noise(self, deviation: float, *shape: int) -> Floats:
        return self.chance.normal(0, deviation, shape).astype(np.float32)


def _is_unclipped(activations: Floats) -> NDArray[np.bool_]:
    return (activations > 0) & (activations < MAX_ACTIVATION)


def _parts_of_features() -> sparse.csr_array:
    """A row for each feature, with a 1 for each of its parts. Rare features learn from the rest."""
    blocks = []
    # A shape says how many values each fact of one kind of feature can have.
    for shape in struct.iter_unpack("3B", _kernel.FEATURE_SHAPES):
        facts = np.indices(shape).reshape(len(shape), -1)
        shared = [np.eye(size)[fact] for size, fact in zip(shape, facts, strict=True)]
        blocks.append(sparse.csr_array(np.hstack([np.eye(math.prod(shape)), *shared])))
    return sparse.block_diag(blocks, format="csr", dtype=np.float32)


def _inputs(episodes: Sequence[Episode], feature_count: int) -> sparse.csr_array:
    """A row for each group of each position, which counts its features."""
    numbers = np.frombuffer(b"".join(episode.numbers for episode in episodes), np.uint16)
    sizes = np.frombuffer(b"".join(episode.sizes for episode in episodes), np.uint16)
    starts = np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)
    ones = np.ones(len(numbers), np.float32)
    return sparse.csr_array((ones, numbers.astype(np.int32), starts), (len(sizes), feature_count))


def _targets(episodes: Sequence[Episode], chances: Floats, now: Schedule) -> Floats:
    """For each position, a blend of the later estimates and the result: the λ-return."""
    estimates = chances.reshape(len(episodes), -1)
    home = np.array([episode.cards_home / CARD_COUNT for episode in episodes])
    targets = np.empty_like(estimates)
    targets[:, -1] = np.where(home == 1, 1, now.consolation * home)
    for draw in reversed(range(1, estimates.shape[1])):
        later = estimates[:, draw]
        targets[:, draw - 1] = later + now.trace_decay * (targets[:, draw] - later)
    return targets.ravel()
