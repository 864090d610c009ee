"""A game's seal and seed, which are there to be checked and not to be read."""

from engine.announcer.context import Announcer
from engine.dice.fair import commitment
from engine.model.text import Text, faint, literal


def seal(announcer: Announcer) -> Text:
    """The seal, or how to ask for it."""
    if announcer.game.rules.show_seals:
        return faint(literal(commitment(announcer.game.seed)))
    return faint(announcer.voice.say("game.seal_on_request", game=announcer.number))


def seed(announcer: Announcer) -> Text:
    return faint(announcer.voice.say("game.seed", game=announcer.number, seed=announcer.game.seed))
