"""Which lines each table has heard, so that no pool starts over at a restart or a reload."""

from collections.abc import Mapping

from engine.runtime.memory import Memory, StagedDict

UsedPools = set[tuple[str, str]]
"""Each is a table and a pool whose history has yet to be stored."""


class SaidLines(StagedDict[str, tuple[str, ...]]):
    """One table's history of picks. All tables share `unsaved`, so that no batch has to ask each of them."""

    def __init__(
        self, memory: Memory, table: str, stored: Mapping[str, tuple[str, ...]], unsaved: UsedPools
    ) -> None:
        super().__init__(memory)
        self._items.update(stored)
        self._table = table
        self._unsaved = unsaved

    def __setitem__(self, pool: str, marks: tuple[str, ...]) -> None:
        super().__setitem__(pool, marks)
        self._unsaved.add((self._table, pool))
