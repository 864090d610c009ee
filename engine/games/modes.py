"""The registry of modes, and what follows from their declarations."""

from engine.games import deathroll, highlow, roulette, twentyone
from engine.games.challenge import Challenge
from engine.games.lobby import Lobby
from engine.games.showdown import Tiebreak
from engine.games.state import Game, Phase

_REGISTERED = (
    highlow.HIGH_LOW,
    highlow.REVENGE,
    roulette.ROULETTE,
    deathroll.DEATH_ROLL,
    twentyone.TWENTY_ONE,
)

MODES = {mode.key: mode for mode in _REGISTERED}
DUEL_MODE = deathroll.DEATH_ROLL
"""What is played when one person challenges another."""
OWN_MOVES = tuple(
    dict.fromkeys(move for mode in _REGISTERED for phase in mode.phases for move in phase.own_moves)
)


def phases_of(mode: str) -> dict[str, type[Phase]]:
    """By kind, every phase that a stored game of the mode can be in."""
    phases: tuple[type[Phase], ...] = (Lobby, Challenge, Tiebreak, *MODES[mode].phases)
    return {phase.kind: phase for phase in phases}


def pot_of(game: Game) -> int:
    return game.phase.pot(game.stake, len(game.seats), MODES[game.mode].stakes_in_pot)
