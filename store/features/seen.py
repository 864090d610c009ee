"""When people were last active, with a row for each name that they go by."""

from collections.abc import Collection

from engine.features.seen import Sighting, Sightings
from engine.model.address import Place
from store.parts import AMONG, SqlPart, as_json

PRUNED_AT_ONCE = 500

_SURPLUS = """SELECT * FROM (SELECT rowid FROM sightings WHERE table_name = ?1 AND at <= ?2 LIMIT ?4)
UNION SELECT * FROM (SELECT rowid FROM sightings WHERE table_name = ?1 ORDER BY at DESC LIMIT ?4 OFFSET ?3)"""


class SqliteSightings(SqlPart, Sightings):
    def called(self, table: str, folded_name: str, most: int) -> list[Sighting]:
        return self._latest("folded_name = ?", table, folded_name, most)

    def holding(self, table: str, piece: str, most: int) -> list[Sighting]:
        return self._latest("instr(folded_name, ?) GROUP BY identity", table, piece, most)

    def _latest(self, condition: str, *values: object) -> list[Sighting]:
        # Without the plus, SQLite would read the whole table in order of time to find one name.
        rows = self._db.execute(
            "SELECT identity, name, network, channel, at FROM sightings"
            f" WHERE table_name = ? AND {condition} ORDER BY +at DESC LIMIT ?",
            values,
        )
        return [Sighting(identity, name, Place(*channel), at) for identity, name, *channel, at in rows]

    def has_any(self, table: str) -> bool:
        return bool(
            self._db.execute("SELECT 1 FROM sightings WHERE table_name = ? LIMIT 1", (table,)).fetchall()
        )

    def has_surplus(self, table: str, before: float, most_names: int) -> bool:
        return bool(self._db.execute(_SURPLUS, (table, before, most_names, 1)).fetchall())

    def save(self, table: str, sighting: Sighting, folded_names: Collection[str]) -> None:
        values = (
            sighting.identity,
            sighting.name,
            sighting.channel.network,
            sighting.channel.name,
            sighting.at,
        )
        rows = [(table, name, *values) for name in sorted(folded_names)]
        self._db.executemany("REPLACE INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def prune(self, table: str, before: float, most_names: int) -> None:
        values = (table, before, most_names, PRUNED_AT_ONCE)
        self._db.execute(f"DELETE FROM sightings WHERE rowid IN ({_SURPLUS})", values)

    def erase(self, identities: Collection[str]) -> None:
        self._db.execute(f"DELETE FROM sightings WHERE identity {AMONG}", (as_json(identities),))
