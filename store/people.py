"""Who is known at a table, which guests own a record, and which records are one person."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, fields
from functools import partial
from itertools import groupby

from engine.core.records import People
from engine.dice.archive import Purpose
from engine.model.address import FINGERPRINT_DIGITS, fold_name
from engine.model.players import MOST_NAMESAKES, Namesake, Owner, Player
from engine.ports import Directory
from store.parts import AMONG, SqlPart, SqlReport, Transaction, as_json

PLAYER_COLUMNS = ", ".join(field.name for field in fields(Player))
COLUMNS_AT_TABLE = PLAYER_COLUMNS.replace(
    " name,", " coalesce((SELECT name FROM display_names WHERE player = id AND table_name = ?1), name),"
)
_BY_IDENTITY = f"SELECT {PLAYER_COLUMNS} FROM players WHERE identity = ?"

_LAST_BREAK = "SELECT max(break_until) FROM kin CROSS JOIN players USING (id) WHERE break_until > ?2"
KIN = """WITH RECURSIVE kin (id) AS (
    SELECT ?1
    UNION SELECT main FROM links JOIN kin ON alt = id WHERE confirmed
    UNION SELECT alt FROM links JOIN kin ON main = id WHERE confirmed
)"""
"""A player and all who share their breaks: those tied to them, at any table, by links that both confirmed."""
BREAKS = f"""SELECT * FROM (SELECT value, ({KIN.replace("?1", "value")} {_LAST_BREAK}) AS until
    FROM json_each(?1)) WHERE until"""
KIN_AT_TABLE = """WITH RECURSIVE kin (id) AS (
    SELECT {}
    UNION SELECT main FROM kin CROSS JOIN links ON alt = id AND table_name = ?1
    UNION SELECT alt FROM kin CROSS JOIN links ON main = id AND table_name = ?1
)"""
"""The players who fill the gap, and all who are linked to them at the table."""
LINKS_OF = (
    KIN_AT_TABLE.format("value FROM json_each(?2)")
    + " SELECT alt, main FROM kin CROSS JOIN links ON alt = id AND table_name = ?1"
)
HEIR_OF = """coalesce(
    (SELECT player FROM vouches WHERE table_name = ?1
        AND guest = coalesce((SELECT merged_into FROM players WHERE id = {0}), {0})),
    (SELECT merged_into FROM players WHERE id = {0}),
    {0}
)"""
"""The record that a key or a vouch has put in a player's place at the table, or else the player."""
HEIR = f"SELECT {HEIR_OF.format('?2')}"
LINKS = "SELECT alt, main FROM links WHERE table_name = ?"
# One who was repaid for their only game, since voided, has a debt and no game.
ON_RECORD = f"""SELECT {COLUMNS_AT_TABLE} FROM players WHERE id IN (
    SELECT player FROM totals WHERE table_name = ?1 AND mode = 'all' AND period = 'all'
    UNION SELECT alt FROM links WHERE table_name = ?1
    UNION SELECT main FROM links WHERE table_name = ?1
    UNION SELECT player FROM accounts WHERE table_name = ?1
    UNION SELECT player FROM ejections WHERE table_name = ?1
) OR EXISTS (SELECT 1 FROM debts WHERE table_name = ?1 AND debtor = id)
OR EXISTS (SELECT 1 FROM debts WHERE table_name = ?1 AND creditor = id)"""
# The same test as above, put to a few players.
_HAS_PLAYED = """(
    EXISTS (SELECT 1 FROM accounts WHERE table_name = ?1 AND player = p.id)
    OR EXISTS (
        SELECT 1 FROM totals WHERE table_name = ?1 AND player = p.id
        AND mode = 'all' AND period = 'all'
    )
    OR EXISTS (SELECT 1 FROM links WHERE table_name = ?1 AND alt = p.id)
    OR EXISTS (SELECT 1 FROM links WHERE table_name = ?1 AND main = p.id)
    OR EXISTS (SELECT 1 FROM debts WHERE table_name = ?1 AND debtor = p.id)
    OR EXISTS (SELECT 1 FROM debts WHERE table_name = ?1 AND creditor = p.id)
)"""
_IS_ON_RECORD = f"({_HAS_PLAYED} OR EXISTS (SELECT 1 FROM ejections WHERE table_name = ?1 AND player = p.id))"
_IS_NUMBERED = "(identity GLOB '*/~*#*')"
"""Spelled as in the index of names."""
_BEGINS_WITH_IT = """wanted.name LIKE '_%…'
    AND folded_name BETWEEN rtrim(wanted.name, '…') AND rtrim(wanted.name, '…') || char(0x10FFFF)"""
CALLED = f"""WITH wanted (name) AS (SELECT value FROM json_each(?2))
SELECT {COLUMNS_AT_TABLE} FROM players AS p WHERE id IN (
    SELECT id FROM wanted CROSS JOIN players ON folded_name = wanted.name AND {_IS_NUMBERED} = 0
    UNION SELECT * FROM (
        SELECT id FROM wanted CROSS JOIN players AS p ON folded_name = wanted.name AND {_IS_NUMBERED} = 1
        WHERE {_IS_ON_RECORD} LIMIT {MOST_NAMESAKES}
    )
    UNION SELECT * FROM (
        SELECT id FROM wanted CROSS JOIN players AS p ON {_BEGINS_WITH_IT}
        WHERE {_IS_ON_RECORD} LIMIT {MOST_NAMESAKES}
    )
    UNION SELECT id FROM wanted CROSS JOIN players
        ON id = CAST(substr(wanted.name, instr(wanted.name, '#') + 1) AS INTEGER)
        WHERE wanted.name = folded_name || '#' || id
    UNION SELECT player FROM wanted CROSS JOIN display_names ON table_name = ?1 AND folded_name = wanted.name
    UNION SELECT player FROM wanted CROSS JOIN display_names ON table_name = ?1 AND {_BEGINS_WITH_IT}
    UNION SELECT id FROM wanted CROSS JOIN players ON identity COLLATE NOCASE = wanted.name
    UNION SELECT id FROM wanted CROSS JOIN players
        ON identity COLLATE NOCASE BETWEEN '@' || wanted.name || ':' AND '@' || wanted.name || ';'
) AND {_IS_ON_RECORD}"""
OWNERS_KEPT = 5
"""Besides a record's first."""
NICKS_KEPT = 21
"""The present one and twenty before it, besides a record's first."""

# With a plain UNION, newer SQLite reads every namesake, in order to merge the parts.
_ENDS = " UNION ALL ".join(
    f"SELECT * FROM (SELECT seniority FROM guest_nicks WHERE nick = {nick}"
    f" ORDER BY seniority {order} LIMIT {MOST_NAMESAKES // 2})"
    for nick in ("?1", "?2")
    for order in ("ASC", "DESC")
)
_IF_ENDS_LEAVE_ANY = f"SELECT 1 FROM guest_nicks WHERE nick = ?1 LIMIT 1 OFFSET {MOST_NAMESAKES}"
"""Only then are an owner's records read, since thousands may share one address."""
_NAMESAKES = f"""SELECT salt, digest, {PLAYER_COLUMNS},
    seniority, (SELECT min(seniority) FROM guest_nicks WHERE player = id),
    recency = (SELECT max(recency) FROM guest_nicks WHERE player = id)
FROM guest_nicks CROSS JOIN players ON id = guest_nicks.player
LEFT JOIN guest_owners ON guest_owners.player = id
WHERE seniority IN (
    {_ENDS} UNION ALL SELECT seniority FROM guest_nicks WHERE nick = ?1 AND player IN (
        SELECT player FROM ({_IF_ENDS_LEAVE_ANY}) CROSS JOIN guest_owners WHERE digest = ?3
        UNION SELECT id FROM players WHERE identity = ?1 UNION SELECT ?5
    )
) AND (
    ?4 OR digest = ?3 OR salt IS NOT 0 OR identity = ?1 OR break_until > 0
    OR seniority = (SELECT min(seniority) FROM guest_nicks WHERE nick = ?1)
    OR EXISTS (SELECT 1 FROM ejections WHERE player = id)
    OR EXISTS (SELECT 1 FROM links WHERE alt = id AND confirmed)
    OR EXISTS (SELECT 1 FROM links WHERE main = id AND confirmed)
) ORDER BY seniority"""
_TABLE_NAMES = " UNION ".join(
    f"""SELECT name FROM (WITH RECURSIVE names (name) AS (
        SELECT min(table_name) FROM {rows}
        UNION ALL SELECT (SELECT min(table_name) FROM {rows} WHERE table_name > names.name)
        FROM names WHERE name NOT NULL
    ) SELECT name FROM names WHERE name NOT NULL)"""
    for rows in ("accounts", "debts", "totals", "rolls", "game_masters", "combatants", "conditions", "pings")
)
"""It skips from name to name in each index, where DISTINCT might read every row."""
_TABLES_OF = """SELECT value FROM json_each(?1) WHERE
    EXISTS (SELECT 1 FROM accounts WHERE table_name = value AND player = ?2)
    OR EXISTS (SELECT 1 FROM debts WHERE table_name = value AND debtor = ?2)
    OR EXISTS (SELECT 1 FROM debts WHERE table_name = value AND creditor = ?2)
    OR EXISTS (SELECT 1 FROM totals WHERE (table_name, mode, period, player) = (value, 'all', 'all', ?2))
    OR EXISTS (SELECT 1 FROM rolls WHERE table_name = value AND player = ?2)
    OR EXISTS (SELECT 1 FROM saved WHERE table_name = value AND player = ?2)
    OR EXISTS (SELECT 1 FROM pings WHERE table_name = value AND player = ?2)
    OR EXISTS (SELECT 1 FROM characters WHERE table_name = value AND owner = ?2)
    OR EXISTS (SELECT 1 FROM lists WHERE table_name = value AND owner = ?2)
    OR EXISTS (SELECT 1 FROM kept_rolls WHERE table_name = value AND master = ?2)
    OR EXISTS (SELECT 1 FROM game_masters WHERE table_name = value AND player = ?2)
    OR EXISTS (SELECT 1 FROM conditions WHERE table_name = value AND author = ?2)
    OR EXISTS (SELECT 1 FROM combatants WHERE table_name = value AND player = ?2)"""


class SqlitePeople(SqlPart, People):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._remembered = transaction.remembering(self._rows)
        self._by_identity = transaction.remembering(partial(self._first, Player, _BY_IDENTITY))
        self._namesakes = transaction.remembering(self._read_namesakes)

    def by_id(self, player: int) -> Player:
        (row,) = self._db.execute(f"SELECT {PLAYER_COLUMNS} FROM players WHERE id = ?", (player,))
        return Player(*row)

    def at_table(self, table: str, player: int) -> Player:
        (row,) = self._db.execute(f"SELECT {COLUMNS_AT_TABLE} FROM players WHERE id = ?2", (table, player))
        return Player(*row)

    def called(self, table: str, names: Collection[str]) -> list[Player]:
        return [Player(*row) for row in self._db.execute(CALLED, (table, as_json(names)))]

    def has_played(self, table: str, player: int) -> bool:
        query = f"SELECT 1 FROM players AS p WHERE id = ?2 AND {_HAS_PLAYED}"
        return bool(self._db.execute(query, (table, player)).fetchall())

    def links_of(self, table: str, players: Collection[int]) -> dict[int, int]:
        return dict(self._db.execute(LINKS_OF, (table, as_json(players))))

    def is_confirmed(self, table: str, alt: int) -> bool:
        query = "SELECT 1 FROM links WHERE alt = ? AND table_name = ? AND confirmed"
        return bool(self._db.execute(query, (alt, table)).fetchall())

    def last_ejection_ends(self, player: int) -> float:
        ((until,),) = self._db.execute("SELECT max(until) FROM ejections WHERE player = ?", (player,))
        return until or 0.0

    def on_break(self, player: int, now: float) -> float | None:
        until: float | None = self._value(f"{KIN} {_LAST_BREAK}", player, now)
        return until

    def next_id(self) -> int:
        return self._next_id("players")

    def nicks(self, player: int) -> list[str]:
        query = "SELECT nick FROM guest_nicks WHERE player = ? ORDER BY seniority"
        return [nick for (nick,) in self._db.execute(query, (player,))]

    def ownerless(self, nicks: Collection[str]) -> set[str]:
        query = (
            "SELECT nick FROM json_each(?) CROSS JOIN guest_nicks ON nick = value"
            " WHERE NOT EXISTS (SELECT 1 FROM guest_owners WHERE player = guest_nicks.player)"
        )
        return {nick for (nick,) in self._db.execute(query, (as_json(nicks),))}

    def nicks_at(self, table: str, player: int) -> list[str]:
        query = (
            "SELECT nick FROM guest_nicks WHERE player = ?2"
            " UNION SELECT nick FROM vouches CROSS JOIN guest_nicks ON guest_nicks.player = guest"
            " WHERE vouches.player = ?2 AND table_name = ?1"
        )
        return [nick for (nick,) in self._db.execute(query, (table, player))]

    def merged_into(self, player: int) -> list[int]:
        return [
            each for (each,) in self._db.execute("SELECT id FROM players WHERE merged_into = ?", (player,))
        ]

    def tables_of(self, player: int, among: Iterable[str] | None = None) -> list[str]:
        if among is None:
            query = (
                f"{_TABLE_NAMES} UNION SELECT table_name FROM saved WHERE player = ?1"
                " UNION SELECT table_name FROM characters WHERE owner = ?1"
                " UNION SELECT table_name FROM lists WHERE owner = ?1"
                " UNION SELECT table_name FROM kept_rolls WHERE master = ?1"
            )
            among = [table for (table,) in self._db.execute(query, (player,))]
        return [table for (table,) in self._db.execute(_TABLES_OF, (as_json(among), player))]

    def save(self, player: Player) -> None:
        values = (*astuple(player), fold_name(player.name))
        marks = ", ".join("?" * len(values))
        self._db.execute(
            f"INSERT INTO players ({PLAYER_COLUMNS}, folded_name) VALUES ({marks})"
            f" ON CONFLICT (id) DO UPDATE SET ({PLAYER_COLUMNS}, folded_name) = ({marks})",
            values * 2,
        )
        self._tx.forget()
        self._touch(None)

    def save_display_name(self, table: str, player: int, name: str) -> None:
        values = (player, table, name, fold_name(name))
        self._db.execute("REPLACE INTO display_names VALUES (?, ?, ?, ?)", values)

    def add_owner(self, player: int, owner: Owner) -> None:
        self._db.execute("INSERT INTO guest_owners VALUES (NULL, ?, ?, ?)", (player, *owner))
        self._db.execute(
            """DELETE FROM guest_owners WHERE number IN (
                SELECT number FROM guest_owners WHERE player = ?1 ORDER BY number DESC LIMIT -1 OFFSET ?2
            ) AND number > (SELECT min(number) FROM guest_owners WHERE player = ?1)""",
            (player, OWNERS_KEPT),
        )
        self._tx.forget()

    def use_nick(self, player: int, nick: str) -> None:
        self._db.execute(
            """INSERT INTO guest_nicks SELECT NULL, ?1, ?2, coalesce(max(recency), 0) + 1
            FROM guest_nicks WHERE player = ?1 ON CONFLICT DO UPDATE SET recency = excluded.recency""",
            (player, nick),
        )
        self._db.execute(
            """DELETE FROM guest_nicks WHERE seniority IN (
                SELECT seniority FROM guest_nicks WHERE player = ?1 ORDER BY recency DESC LIMIT -1 OFFSET ?2
            ) AND seniority > (SELECT min(seniority) FROM guest_nicks WHERE player = ?1)""",
            (player, NICKS_KEPT),
        )
        self._tx.forget()

    def end_guest(self, player: int) -> None:
        for table in ("guest_owners", "guest_nicks", "guest_keys", "guest_notices"):
            self._db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
        self._db.execute("DELETE FROM vouches WHERE player = ?1 OR guest = ?1", (player,))
        self._tx.forget()

    def by_identity(self, identity: str) -> Player | None:
        return self._by_identity(identity)

    def has_rolled(self, table: str, player: int) -> bool:
        query = "SELECT 1 FROM rolls WHERE table_name = ? AND player = ? AND sight IN ('public', 'revealed')"
        return bool(
            self._row(
                f"{query} AND purpose IN (SELECT value FROM json_each(?))", table, player, as_json(Purpose)
            )
        )

    def ejected_until(self, table: str, player: int) -> float:
        query = "SELECT until FROM ejections WHERE table_name = ? AND player = ?"
        return rows[0][0] if (rows := self._remembered(query, table, player)) else 0.0

    def has_ejections(self, table: str) -> bool:
        return bool(self._remembered("SELECT 1 FROM ejections WHERE table_name = ? LIMIT 1", table))

    def ejected_masks(self) -> Iterable[tuple[str, str, int, float]]:
        return self._rows(
            "SELECT table_name, value, orders.id, until FROM ejection_orders AS orders, json_each(masks)"
        )

    def addresses(self, player: int) -> list[str]:
        query = "SELECT substr(digest, 1, ?) FROM guest_owners WHERE player = ? AND salt = 0"
        return [address for (address,) in self._rows(query, FINGERPRINT_DIGITS, player)]

    def heir(self, table: str, player: int) -> int:
        return int(self._remembered(HEIR, table, player)[0][0])

    def namesakes(
        self,
        nick: str,
        hashed_nick: str,
        owner: str | None,
        *,
        every: bool = False,
        number: int | None = None,
    ) -> Sequence[Namesake]:
        return self._namesakes(nick, hashed_nick, owner, every or owner is None, number)

    def _read_namesakes(self, *values: object) -> Sequence[Namesake]:
        rows = self._rows(_NAMESAKES, *values)
        return tuple(
            Namesake(
                Player(*player),
                tuple(Owner(*row[:2]) for row in owners if row[1]),
                began,
                is_first_nick=seniority == began,
                is_latest_nick=bool(is_latest),
            )
            for (*player, seniority, began, is_latest), owners in groupby(rows, lambda row: row[2:])
        )


class SqliteDirectory(SqlReport, Directory):
    async def at_table(self, table: str, players: Collection[int]) -> dict[int, Player]:
        query = f"SELECT {COLUMNS_AT_TABLE} FROM players WHERE id {AMONG} ORDER BY id"
        return {row[0]: Player(*row) for row in await self._db.rows(query, (table, as_json(players)))}

    async def on_record(self, table: str) -> list[Player]:
        return await self._db.many(Player, ON_RECORD, (table,))

    async def knows(self, identity: str) -> bool:
        places = (
            *(f"{table} WHERE identity" for table in ("players", "sightings", "welcomes")),
            "chat WHERE person",
            *(f"{table} WHERE inviter" for table in ("invited_channels", "invite_requests")),
        )
        query = " UNION ALL ".join(f"SELECT 1 FROM {each} = ?1" for each in places)
        return bool(await self._db.rows(f"{query} LIMIT 1", (identity,)))

    async def called(self, table: str, names: Collection[str]) -> list[Player]:
        return [Player(*row) for row in await self._db.rows(CALLED, (table, as_json(names)))]

    async def links(self, table: str) -> dict[int, int]:
        return dict(await self._db.rows(LINKS, (table,)))

    async def links_of(self, table: str, players: Collection[int]) -> dict[int, int]:
        return dict(await self._db.rows(LINKS_OF, (table, as_json(players))))
