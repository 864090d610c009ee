"""A reaction as a command: on the opening line it joins, and on the prompt that is due it rolls."""

from engine.announcer.context import deadline_topic
from engine.commands.call import Call
from engine.model.address import Place
from engine.model.lines import Cue
from engine.runtime.world import World


def offer(world: World, cue: Cue, place: Place, message_id: str) -> None:
    """Put an emoji on the latest prompt, so that answering it takes one tap."""
    game = world.games.get(cue.game)
    if game is None or cue.serial != game.cue:
        return
    for deadline in game.deadlines:
        if deadline.cue == cue.serial and place in deadline.watched:
            emoji = world.tables[game.table].voice.say("game.reaction")
            world.speaker.react(place, message_id, emoji, deadline_topic(game, deadline.name))
            return


def command_for(call: Call, message_id: str) -> str | None:
    """Any other reaction is just a reaction, and gets no answer."""
    game, seat = call.game, call.seat
    cue = game.messages.get(message_id) if game else None
    if game is None or cue is None:
        return None
    if game.phase.takes_entries:
        return None if seat else "join"
    if seat is None or game.phase.sides_due(seat.player) is None:
        return None
    deadline = game.deadline(game.phase.deadline_for(seat.player))
    return "roll" if deadline and cue >= deadline.cue else None
