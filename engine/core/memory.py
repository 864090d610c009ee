"""Lets memory follow the transaction.

A batch that fails is run again, and must then find everything as it was. So whatever a handler changes in
memory is either kept in a `StagedDict`, or changed together with a call to `Memory.on_rollback`.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memory:
    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []

    def on_rollback(self, undo: Callable[[], object]) -> None:
        self._undo.append(undo)

    def put(self, items: dict[K, V], key: K, value: V) -> None:
        self.keep(items, key)
        items[key] = value

    def keep(self, items: dict[K, V], key: K) -> None:
        """A rollback makes the key's entry what it is now."""
        self._undo.append(
            partial(items.__setitem__, key, items[key]) if key in items else partial(items.pop, key, None)
        )

    def append(self, items: list[V], item: V) -> None:
        items.append(item)
        self.on_rollback(items.pop)

    def commit(self) -> None:
        self._undo.clear()

    def savepoint(self) -> int:
        return len(self._undo)

    def roll_back(self, savepoint: int = 0) -> None:
        while len(self._undo) > savepoint:
            self._undo.pop()()


class StagedDict(MutableMapping[K, V]):
    """A dict whose changes are undone with the transaction. Replace a value rather than change it."""

    def __init__(self, memory: Memory, most: int | None = None) -> None:
        """Past `most` entries, the one that was set longest ago is forgotten."""
        self._memory = memory
        self._most = most
        self._items: OrderedDict[K, V] = OrderedDict()
        # The inherited ones are several times slower.
        self.get, self.values = self._items.get, self._items.values  # type: ignore[method-assign]

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __setitem__(self, key: K, value: V) -> None:
        items = self._items
        self._memory.keep(items, key)
        items[key] = value
        items.move_to_end(key)
        if self._most is not None and len(items) > self._most:
            del self[next(iter(items))]

    def renew(self, key: K) -> None:
        """It counts as just set, and so is the last to be forgotten."""
        self._items.move_to_end(key)

    def __delitem__(self, key: K) -> None:
        self._memory.keep(self._items, key)
        del self._items[key]
