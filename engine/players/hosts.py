"""Whose a guest's record is. Anyone can take a nick, so a record belongs to a `user@host`.

Its owners are the host that began it, any that an owner changed to while connected, and any that has played
it for a week in which no owner was seen. Whoever else holds the nick may play on the record, but may not
spend it, bind it or take it along.
"""

from functools import lru_cache

from engine.model.address import Person
from engine.model.digest import digest
from engine.players.forgetting import is_stand_in
from engine.records.guests import Host, HostErased, HostForgotten, HostSaved, RecordTakenOver, Vouched
from engine.records.rows import Player
from engine.runtime.world import World

OWNS_AFTER_S = 7 * 86_400


def owns(world: World, person: Person, player: Player) -> bool:
    """`player` is the person's `known_player`. A record without hosts belongs to the first that is seen."""
    if not person.guest:
        return True
    hosts = world.records.hosts(player.id)
    return not hosts or _is_owner(world, hosts.get(_digest_of(person, player)))


def is_known_owner(world: World, person: Person, player: Player) -> bool:
    return _is_owner(world, _host_of(world, person, player))


def owns_from(world: World, person: Person, player: Player) -> float:
    """For one who does not own the record yet."""
    host = _host_of(world, person, player)
    return (host.since if host else world.now) + OWNS_AFTER_S


def may_spend(world: World, table: str, person: Person, player: Player) -> bool:
    """A moderator's word counts only at their own table."""
    if owns(world, person, player):
        return True
    return world.records.guests.vouched_host(table, player.id) == _digest_of(person, player)


def vouch(world: World, table: str, person: Person, player: Player) -> None:
    world.emit(Vouched(table, player.id, _digest_of(person, player)))


def note_seen(world: World, person: Person, player: Player, *, playing: bool = False) -> Player:
    """An owner ends the week of every other host, and only playing begins one. Returns the player as now."""
    if not (person.guest and person.origin) or is_stand_in(player):
        return player
    hosts, own = world.records.hosts(player.id), _digest_of(person, player)
    host = hosts.get(own)
    if not hosts:
        add_owner(world, person, player)
    elif host is None:
        if playing:
            world.emit(HostSaved(player.id, own, owns=False))
    elif _is_owner(world, host):
        for other in (each for each in hosts if each != own and not hosts[each].owns):
            world.emit(HostErased(player.id, other))
        if not host.owns:
            add_owner(world, person, player)
            world.emit(RecordTakenOver(player.id))
            return world.records.people.by_id(player.id)
    return player


def add_owner(world: World, person: Person, player: Player) -> None:
    host = _host_of(world, person, player)
    if person.origin and not (host and host.owns):
        world.emit(HostSaved(player.id, _digest_of(person, player), owns=True))


def forget(world: World, person: Person, player: Player) -> None:
    world.emit(HostForgotten(player.id, _digest_of(person, player)))


def _is_owner(world: World, host: Host | None) -> bool:
    return host is not None and (host.owns or world.now - host.since >= OWNS_AFTER_S)


def _host_of(world: World, person: Person, player: Player) -> Host | None:
    return world.records.hosts(player.id).get(_digest_of(person, player))


def _digest_of(person: Person, player: Player) -> str:
    # With the player's number in it, two records from one host do not look alike.
    return _familiar_digest(f"{player.id} {person.origin}")


_familiar_digest = lru_cache(maxsize=1_024)(digest)
