"""Where committed lines go."""

from collections.abc import Collection, Sequence
from typing import Protocol

from engine.model.address import Place
from engine.model.lines import Line


class Outlet(Protocol):
    """One network's outbox."""

    def release(self, lines: Sequence[Line]) -> None: ...

    def withdraw(self, line_ids: Collection[int]) -> None: ...

    def set_busy(self, busy: bool) -> None: ...

    def backlog(self, place: Place) -> int: ...

    def chat_backlog(self, place: Place) -> int: ...

    def is_crowded(self) -> bool: ...
