"""Counts the lines that a channel has missed, and tells it how many."""

from collections.abc import Sequence

from engine.events import ChannelUp, Dropped, DropReason, PresenceEvent
from engine.model.address import Place
from engine.model.lines import Rank
from engine.model.topics import Topic
from engine.records.changes import LostLinesCounted
from engine.runtime.subscriber import Subscriber
from engine.runtime.world import World


class LostLineReporter(Subscriber):
    def on_presence(self, event: PresenceEvent) -> None:
        if isinstance(event, ChannelUp):
            report_lost_lines(self.world, event.channel)

    def on_lines_dropped(self, event: Dropped, topics: Sequence[Topic]) -> None:
        if event.reason is DropReason.UNREACHABLE and not event.place.private:
            count_lost_lines(self.world, event.place, len(event.line_ids))
            report_lost_lines(self.world, event.place)


def count_lost_lines(world: World, channel: Place, more: int) -> None:
    world.emit(LostLinesCounted(channel, world.records.lost_lines(channel) + more))


def report_lost_lines(world: World, channel: Place) -> None:
    """One notice for all that a channel has missed, once it can be reached and has caught up."""
    table, lost = world.table_at.get(channel), world.records.lost_lines(channel)
    if table and lost and not world.presence.down([channel]) and not world.speaker.is_behind(channel):
        world.emit(LostLinesCounted(channel, 0))
        world.speaker.say([channel], table.voice.say("outbox.lost", count=lost), Rank.NEWS)
