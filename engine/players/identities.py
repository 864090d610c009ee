"""Which player a person is.

An account or a Matrix ID is one player for good. A guest is known by nick. If they own its record, as
`ownership.py` decides, they take it along when they rename to a nick, or log in to an account, that has never
played. Nothing ever leads from a nick to an account's player.
"""

from dataclasses import replace

from engine.events import ChannelUp, MemberSeen, PresenceEvent
from engine.model.address import Person, Place
from engine.players import ownership
from engine.players.forgetting import hashed_identity, is_stand_in
from engine.records.changes import PlayerSaved
from engine.records.guests import GuestErased, NickLeft
from engine.records.rows import Player
from engine.runtime.subscriber import Subscriber
from engine.runtime.world import World


class GuestSightings(Subscriber):
    """An owner who only sits in the channel has been seen all the same."""

    def on_presence(self, event: PresenceEvent) -> None:
        for _, person in arrivals(event):
            _note_seen(self.world, person)


def arrivals(event: PresenceEvent) -> list[tuple[Place, Person]]:
    match event:
        case ChannelUp(channel, members):
            return [(channel, member.person) for member in members]
        case MemberSeen(channel, member):
            return [(channel, member.person)]
    return []


def on_record(world: World, identity: str) -> Player | None:
    return world.records.player(identity) or world.records.player(hashed_identity(identity))


def known_player(world: World, person: Person) -> Player | None:
    player = on_record(world, person.identity)
    if not person.guest:
        return player
    if player and player.identity == person.identity and ownership.owns(world, person, player):
        return player
    for former in map(world.records.people.by_id, world.records.guests.formerly_called(person.identity)):
        if ownership.is_known_owner(world, person, former):
            return former
    if player and player.identity != person.identity and world.presence.is_present(player.identity):
        return None  # The guest who left this nick is still here under another, so this is a stranger.
    return player


def player_for(world: World, person: Person) -> Player:
    return claimed_by(world, person, known_player(world, person))


def claimed_by(world: World, person: Person, player: Player | None, *, playing: bool = False) -> Player:
    """Their `known_player`, made or brought up to date. They are not `playing` if another has named them."""
    if player is None or is_stand_in(player):
        player = player or Player(world.records.next_player_id(), person.identity, person.name)
        first_identity = person.identity if person.guest else None
        player = save(
            world, replace(player, identity=person.identity, name=person.name, first_identity=first_identity)
        )
    player = ownership.note_seen(world, person, player, playing=playing)
    if (player.identity, player.name) == (person.identity, person.name):
        return player
    holder = world.records.player(person.identity)
    is_taken = holder and holder.id != player.id and holder.identity == person.identity
    return player if is_taken or not ownership.owns(world, person, player) else _rename(world, player, person)


def follow(world: World, before: Person, after: Person) -> None:
    if player := _note_seen(world, before):
        if ownership.owns(world, before, player):
            _take_along(world, player, after)
        elif after.identity != before.identity and not known_player(world, after):
            _explain_left_behind(world, player, after)
    _note_seen(world, after)


def save(world: World, player: Player) -> Player:
    world.emit(PlayerSaved(player))
    return player


def _note_seen(world: World, person: Person) -> Player | None:
    """Returns the player, if this is a guest who has one."""
    player = known_player(world, person) if person.guest else None
    return ownership.note_seen(world, person, player) if player else None


def _take_along(world: World, player: Player, after: Person) -> None:
    holder = on_record(world, after.identity)
    is_free = holder is None or holder.id == player.id
    if is_stand_in(player):
        # It has no userhosts, so this may be a newcomer, whose account must not bear it for good.
        if is_free and after.guest:
            save(world, replace(player, identity=hashed_identity(after.identity)))
    elif after.guest:
        ownership.add_owner(world, after, player)
        if is_free:
            _rename(world, player, after)
    elif is_free:
        world.emit(GuestErased(player.id))
        save(world, replace(player, identity=after.identity, name=after.name, first_identity=None))


def _rename(world: World, player: Player, person: Person) -> Player:
    if player.identity != person.identity:
        world.emit(NickLeft(player.id, player.identity))
    return save(world, replace(player, identity=person.identity, name=person.name))


def _explain_left_behind(world: World, player: Player, after: Person) -> None:
    channel = next((each for each in world.presence.channels_of(after) if each in world.table_at), None)
    if channel and not world.speaker.is_swamped([channel]):
        voice = world.table_at[channel].voice
        text = voice.say("guest.left_behind", nick=player.name, alt=player.identity, main=after.identity)
        world.speaker.whisper(after, text, otherwise=channel)
