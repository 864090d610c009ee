"""Where a player may be when the pit cannot see them."""

from collections.abc import Iterable

from engine.model.address import Place
from engine.model.identity import IdentityKind, parse_identity
from engine.runtime.world import World


def may_be_unseen(world: World, identity: str, channels: Iterable[Place]) -> bool:
    """Whether the pit is out of one of these channels that the player could be in."""
    kind, home, _ = parse_identity(identity)
    networks = {channel.network for channel in world.presence.down(channels)}
    if kind is IdentityKind.MATRIX:  # Such an ID does not say through which of the networks it is met.
        return any(world.settings.networks.get(network) != "irc" for network in networks)
    return home in networks
