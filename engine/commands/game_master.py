"""Finding the people at a role-playing table."""

from engine.commands.call import Call
from engine.model.address import Person
from engine.players import ownership, whereabouts
from engine.views.names import person_of


def present_owner(call: Call, player_id: int) -> Person | None:
    """The player as they are now in the table's channels. A stranger who has a guest's nick is not them."""
    world = call.world
    player = world.records.people.by_id(player_id)
    holders = (
        person
        for channel in world.presence.up(call.table.channels)
        for person in world.presence.holders(channel, player.identity)
    )
    return next((person for person in holders if ownership.owns(world, person, player)), None)


def person_for(call: Call, player_id: int) -> Person:
    return present_owner(call, player_id) or person_of(call.world.records.people.by_id(player_id))


def may_be_unseen(call: Call, player_id: int) -> bool:
    identity = call.world.records.people.by_id(player_id).identity
    return whereabouts.may_be_unseen(call.world, identity, call.table.channels)


def may_be_present(call: Call, player_id: int) -> bool:
    """An outage is no absence, or it would hand a game master's rights to anyone."""
    return present_owner(call, player_id) is not None or may_be_unseen(call, player_id)


def is_sender(call: Call, player_id: int | None) -> bool:
    """Whether the sender is this player, and owns the record."""
    player = call.known_player
    return player is not None and player.id == player_id and ownership.owns(call.world, call.person, player)
