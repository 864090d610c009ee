"""Finding the people at a role-playing table."""

from engine.commands.call import Call
from engine.model.address import Person
from engine.players import ownership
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


def present_game_master(call: Call) -> Person | None:
    player_id = call.world.records.tabletop.game_master(call.table.name)
    return present_owner(call, player_id) if player_id else None


def is_sender(call: Call, player_id: int | None) -> bool:
    """Whether the sender is this player, and owns the record."""
    player = call.known_player
    return player is not None and player.id == player_id and ownership.owns(call.world, call.person, player)
