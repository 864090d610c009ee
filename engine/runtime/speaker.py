"""Lines on their way out. They are stored at the end of the batch, and released only after its commit."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count, takewhile

from engine.model.address import Person, Place
from engine.model.lines import Cue, Detour, Line, Rank
from engine.model.text import Alert, Body, Span, Text, named
from engine.model.topics import Topic
from engine.ports.outlet import Outlet
from engine.ports.records import Records
from engine.ports.system import Clock
from engine.records.changes import Change, LinesQueued, LinesRemoved
from engine.runtime.memory import Memory
from engine.runtime.queue_shares import ANSWER_SHARE_CHARS, ANSWER_SHARE_LIFE_S, CHAT_SHARE_CHARS, QueueShares

MAX_BACKLOG = 5_000
"""Lines waiting for one place. At this many the pit starts nothing new there, rather than shed news."""
MAX_CHAT_BACKLOG = 5_000
"""Past this, chat for the place is counted and dropped."""
REACTION_LIFE_S = 20.0


class Speaker:
    def __init__(
        self,
        outlets: Mapping[str, Outlet],
        records: Records,
        emit: Callable[[Change], None],
        memory: Memory,
        clock: Clock,
        steady_clock: Clock,
    ) -> None:
        self._outlets = outlets
        self._records = records
        self._emit = emit
        self._clock = clock
        self._ids = count(records.next_line_id())
        self._staged: dict[int, Line] = {}
        self._staged_about: defaultdict[Topic, list[Line]] = defaultdict(list)
        self._withdrawn: defaultdict[str, list[int]] = defaultdict(list)
        self._cause: str | None = None
        self.shares = {
            Rank.ANSWER: QueueShares(
                memory, ANSWER_SHARE_CHARS, self._is_waiting, steady_clock, ANSWER_SHARE_LIFE_S
            ),
            Rank.CHAT: QueueShares(memory, CHAT_SHARE_CHARS, self._is_waiting, steady_clock),
        }

    def say(
        self,
        places: Iterable[Place],
        body: Body,
        rank: Rank,
        *,
        cue: Cue | None = None,
        expires_at: float | None = None,
        topic: Topic | None = None,
        plainest: Text = (),
    ) -> None:
        for place in places:
            line = Line(next(self._ids), place, body, rank, self._clock(), expires_at, cue, plainest=plainest)
            self._queue(line, topic)

    def answer(self, place: Place, body: Body, thread: str | None) -> None:
        self._queue(Line(next(self._ids), place, body, Rank.ANSWER, self._clock(), thread=thread), None)

    def whisper(self, person: Person, text: Text, otherwise: Place, *, topic: Topic | None = None) -> None:
        """Tell one player something that is no secret: if need be, it goes to the channel instead."""
        detour = None if otherwise.private else Detour(otherwise, address(person, Alert.PING))
        line = Line(next(self._ids), person.private_chat, text, Rank.ANSWER, self._clock(), detour=detour)
        self._queue(line, topic)

    def confide(
        self, chat: Place, body: Body, *, life_s: float | None = None, topic: Topic | None = None
    ) -> None:
        """Say it in a private chat or not at all. Unlike a whisper, it never goes to the channel instead."""
        expires_at = None if life_s is None else self._clock() + life_s
        self.say([chat], body, Rank.ANSWER, expires_at=expires_at, topic=topic)

    def hint(self, person: Person, text: Text, *, topic: Topic) -> None:
        """Tell one player something that they can do without, if it can leave privately at once."""
        line = Line(next(self._ids), person.private_chat, text, Rank.ANSWER, self._clock(), now_or_never=True)
        self._queue(line, topic)

    def react(self, place: Place, message_id: str, emoji: Text, topic: Topic) -> None:
        now = self._clock()
        line = Line(
            next(self._ids), place, emoji, Rank.BANTER, now, now + REACTION_LIFE_S, reacts_to=message_id
        )
        self._queue(line, topic)

    def withdraw(self, topic: Topic) -> None:
        """Take back the lines on a topic that have not left yet."""
        for line in self._staged_about.pop(topic, ()):
            del self._staged[line.id]
        if stored := self._records.lines_about(topic):
            self._emit(LinesRemoved(tuple(line_id for _, line_id in stored)))
        for network, line_id in stored:
            self._withdrawn[network].append(line_id)

    def networks_awaiting(self, topic: Topic) -> set[str]:
        """Those that have yet to take a line on the topic."""
        staged = {line.to.network for line in self._staged_about.get(topic, ())}
        return staged | {network for network, _ in self._records.lines_about(topic)}

    def charging(self, identity: str, work: Callable[[], None]) -> None:
        """Answers and chat that `work` queues count against this person's share of each queue."""
        self._cause = identity
        try:
            work()
        finally:
            self._cause = None

    @contextmanager
    def capturing(self, place: Place) -> Iterator[list[Body]]:
        """Afterwards the list holds what was said to the place meanwhile."""
        first_id, said = next(self._ids), list[Body]()
        yield said
        newest_first = takewhile(lambda line: line.id > first_id, reversed(self._staged.values()))
        said.extend(reversed([line.body for line in newest_first if line.to == place]))

    def is_swamped(self, places: Iterable[Place]) -> bool:
        return any(map(self._is_swamped, places))

    def is_full_of_chat(self, place: Place) -> bool:
        return self._outlets[place.network].chat_backlog(place) >= MAX_CHAT_BACKLOG

    def is_behind(self, place: Place) -> bool:
        return self._outlets[place.network].chat_backlog(place) >= MAX_CHAT_BACKLOG // 2

    def store(self) -> None:
        if self._staged:
            topics = {line.id: topic for topic, lines in self._staged_about.items() for line in lines}
            self._emit(LinesQueued(tuple(self._staged.values()), topics))

    def release(self, is_busy: Callable[[str], bool]) -> None:
        released = defaultdict(list)
        for line in self._staged.values():
            released[line.to.network].append(line)
        for network, outlet in self._outlets.items():
            outlet.set_busy(is_busy(network))
            if network in self._withdrawn:
                outlet.withdraw(self._withdrawn[network])
            if network in released:
                outlet.release(released[network])
        self.discard()

    def discard(self) -> None:
        self._staged.clear()
        self._staged_about.clear()
        self._withdrawn.clear()

    def _is_waiting(self, line_id: int) -> bool:
        return line_id in self._staged or self._records.is_waiting(line_id)

    def _is_swamped(self, place: Place) -> bool:
        outlet = self._outlets[place.network]
        # Channels are few, but there is no end of private chats.
        return outlet.backlog(place) >= MAX_BACKLOG or (place.private and outlet.is_crowded())

    def _queue(self, line: Line, topic: Topic | None) -> None:
        # A game stays pinned to its channels even if their network has left the config.
        if line.to.network in self._outlets:
            self._staged[line.id] = line
            if topic:
                self._staged_about[topic].append(line)
            if self._cause and line.rank in self.shares:
                self.shares[line.rank].charge(self._cause, line)


def address(person: Person, alert: Alert = Alert.PLAIN) -> Text:
    return (*named(person, alert), Span(": "))
