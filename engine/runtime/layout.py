"""Which tables there are: those of the config and the invited ones, as far as open games allow.

A change holds at once, so that the next event in the batch meets it, and is undone with the transaction.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from engine.model.address import Place
from engine.model.masks import Masks
from engine.ports.records import Records
from engine.records.changes import PoolUsed
from engine.records.tables import InviteStage
from engine.runtime.live_games import LiveGames
from engine.runtime.memory import Memory
from engine.runtime.reloading import attainable
from engine.runtime.said_lines import SaidLines, UsedPools
from engine.runtime.table import MakeTable, Table
from engine.runtime.table_plan import ConfiguredPlaces, plan_tables
from engine.settings import PitSettings, TableSettings
from phrases.edits import apply_edits


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    settings: PitSettings
    """As the config has them."""
    make_table: MakeTable
    admins: Masks
    no_table: Table
    """It has no channel and no moderators. Admins are spoken to in its voice, and can give commands at it."""
    tables: Mapping[str, Table] = field(default_factory=dict)
    table_at: Mapping[Place, Table] = field(default_factory=dict)
    said_lines: Mapping[str, SaidLines] = field(default_factory=dict)
    invited: frozenset[Place] = frozenset()
    """The channels that the pit is in by invitation, or is joining."""
    joining: frozenset[Place] = frozenset()
    waiting: frozenset[Place] = frozenset()
    """The channels whose invitations await an admin."""
    held_by: frozenset[int] = frozenset()
    """The open games that hold back a change."""


class LayoutKeeper:
    def __init__(
        self,
        settings: PitSettings,
        make_table: MakeTable,
        records: Records,
        games: LiveGames,
        memory: Memory,
        networks: Collection[str],
    ) -> None:
        """`networks` are those that are running. They are not asked for until the first change."""
        self._records = records
        self._games = games
        self._memory = memory
        self._networks = networks
        self._used_pools: UsedPools = set()
        self.listeners: list[Callable[[Layout], None]] = []
        """Told of each layout once it is committed."""
        self.now = self.committed = self._filled(_empty(settings, make_table), self._planned(settings), {})

    def configure(self, settings: PitSettings, make_table: MakeTable) -> None:
        self._replace(replace(_empty(settings, make_table), said_lines=self.now.said_lines))

    def update(self) -> None:
        """To be called after a change of the stored tables."""
        self._replace(self.now)

    def follow_games(self) -> None:
        if not all(map(self._games.get, self.now.held_by)):
            self.update()

    def take_used_pools(self) -> list[PoolUsed]:
        """One change for each pool, however often it was used."""
        used, said = sorted(self._used_pools), self.now.said_lines
        self._used_pools.clear()
        # The table may have closed since, or a rollback may have undone the pool's only pick.
        return [
            PoolUsed(table, pool, said[table][pool]) for table, pool in used if pool in said.get(table, ())
        ]

    def untold(self) -> list[Callable[[], None]]:
        """After a commit: the calls that tell the listeners what it changed."""
        if self.committed is self.now:
            return []
        self.committed = self.now
        return [partial(listener, self.now) for listener in self.listeners]

    def _replace(self, basis: Layout) -> None:
        wanted = self._planned(basis.settings)
        # A test game is played in private, and needs only that its table exists.
        games = [game for game in self._games.all() if not (game.is_test and game.table in wanted)]
        busy = {game.table for game in games} & self.now.tables.keys()
        current = {name: table.settings for name, table in self.now.tables.items()}
        attained = attainable(wanted, current, busy, self._networks)
        held_by = frozenset(game.id for game in games if attained.get(game.table) != wanted.get(game.table))
        self._memory.on_rollback(partial(setattr, self, "now", self.now))
        # A table that is to go stays just as it is, for its phrases may have left the config too.
        kept = {name: self.now.tables[name] for name in busy - wanted.keys()}
        staying = {name: settings for name, settings in attained.items() if name not in kept}
        self.now = replace(self._filled(basis, staying, kept), held_by=held_by)

    def _planned(self, settings: PitSettings) -> dict[str, TableSettings]:
        stored = self._records.tables
        return plan_tables(settings, stored.open_channels(), stored.chosen_settings())

    def _filled(self, basis: Layout, settings: Mapping[str, TableSettings], kept: dict[str, Table]) -> Layout:
        tables = {name: self._table(basis, name, each) for name, each in settings.items()} | kept
        said_lines = {name: self._said_lines(basis, table) for name, table in tables.items()}
        stored, configured = self._records.tables, ConfiguredPlaces(basis.settings)
        requests = [request for request in stored.requests() if request.channel not in configured]
        waiting = frozenset(request.channel for request in requests if request.stage is InviteStage.WAITING)
        joining = frozenset(request.channel for request in requests) - waiting
        inside = {channel.place for channel in stored.open_channels() if channel.place not in configured}
        table_at = {channel: table for table in tables.values() for channel in table.channels}
        return replace(
            basis,
            tables=tables,
            table_at=table_at,
            said_lines=said_lines,
            invited=joining | inside,
            joining=joining,
            waiting=waiting,
        )

    def _table(self, basis: Layout, name: str, settings: TableSettings) -> Table:
        if (table := basis.tables.get(name)) and table.settings == settings:
            return table
        table = basis.make_table(name, settings)
        table.voice.learn(apply_edits(table.phrases, self._records.tuning.phrase_edits(name)))
        return table

    def _said_lines(self, basis: Layout, table: Table) -> SaidLines:
        said = basis.said_lines.get(table.name)
        if said is None:
            stored = self._records.tuning.said_lines(table.name)
            said = SaidLines(self._memory, table.name, stored, self._used_pools)
        table.voice.remember_in(said)
        return said


def _empty(settings: PitSettings, make_table: MakeTable) -> Layout:
    nowhere = TableSettings.model_construct(channels={}, features=(), phrases=settings.invited_tables.phrases)
    return Layout(settings, make_table, Masks(settings.admins), make_table("", nowhere))
