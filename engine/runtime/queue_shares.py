"""How much of a place's queue one person may fill.

A place's lines leave in order, and one message in can mean several out. A limit on messages alone
would let one person put minutes of lines ahead of everybody else's.
"""

from collections.abc import Callable, Iterable
from math import inf

from engine.model.address import Place
from engine.model.lines import Line
from engine.model.text import plain
from engine.ports.system import Clock
from engine.runtime.memory import Memory, StagedDict

ANSWER_SHARE_CHARS = 2_000
"""About five messages on IRC."""
ANSWER_SHARE_LIFE_S = 60.0
"""A network that is up but takes nothing must not silence players on the others."""
CHAT_SHARE_CHARS = 10_000
MAX_TRACKED = 10_000


class QueueShares:
    """A new share begins once the first line of the last has left, or has waited for `life_s`."""

    def __init__(
        self,
        memory: Memory,
        share_chars: int,
        is_waiting: Callable[[int], bool],
        clock: Clock,
        life_s: float = inf,
    ) -> None:
        self._share_chars = share_chars
        self._is_waiting = is_waiting
        self._clock = clock
        self._life_s = life_s
        self._shares: StagedDict[tuple[str, Place], tuple[int, float, int]] = StagedDict(memory, MAX_TRACKED)

    def charge(self, identity: str, line: Line) -> None:
        first_id, began_at, chars = self._shares.get((identity, line.to), (line.id, self._clock(), 0))
        # One long answer is no flood, so it cannot use up a share by itself.
        chars += min(len(plain(line.body)), self._share_chars - 1)
        self._shares[identity, line.to] = (first_id, began_at, chars)

    def admit(self, identity: str, places: Iterable[Place]) -> bool:
        """Leave out the places that are down: lines wait for those through nobody's fault."""
        for place in places:
            first_id, began_at, chars = self._shares.get((identity, place), (0, 0, 0))
            if chars >= self._share_chars:
                if self._clock() - began_at < self._life_s and self._is_waiting(first_id):
                    return False
                del self._shares[identity, place]
        return True
