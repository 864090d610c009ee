"""The userhosts that guests play from, and the nicks that they have left."""

from sqlite3 import Connection

from engine.records import guests
from engine.records.guests import Userhost
from store.people import keep_breaks

USERHOSTS_KEPT = 5
"""Of a record's owners, besides the first, and as many of those that do not own it."""
NICKS_KEPT = 20


def save_userhost(db: Connection, change: guests.UserhostSaved, now: float) -> None:
    db.execute(
        "REPLACE INTO guest_hosts VALUES (?, ?, ?, ?)", (change.player, change.digest, change.owns, now)
    )
    db.execute(
        """DELETE FROM guest_hosts WHERE player = ?1 AND digest IN (
            SELECT digest FROM guest_hosts WHERE player = ?1 AND owns = ?2
            ORDER BY since DESC LIMIT -1 OFFSET ?3
        ) AND NOT (owns AND since = (SELECT min(since) FROM guest_hosts WHERE player = ?1 AND owns))""",
        (change.player, change.owns, USERHOSTS_KEPT),
    )


def erase_userhost(db: Connection, change: guests.UserhostErased, now: float) -> None:
    db.execute("DELETE FROM guest_hosts WHERE player = ? AND digest = ?", (change.player, change.digest))


def forget_userhost(db: Connection, change: guests.UserhostForgotten, now: float) -> None:
    for table in ("guest_hosts", "vouches"):
        db.execute(f"DELETE FROM {table} WHERE player = ? AND digest = ?", (change.player, change.digest))


def take_over(db: Connection, change: guests.RecordTakenOver, now: float) -> None:
    keep_breaks(db, change.player)
    db.execute("UPDATE links SET confirmed = FALSE WHERE alt = ?1 OR main = ?1", (change.player,))


def vouch(db: Connection, change: guests.Vouched, now: float) -> None:
    db.execute("REPLACE INTO vouches VALUES (?, ?, ?)", (change.player, change.table, change.digest))


def leave_nick(db: Connection, change: guests.NickLeft, now: float) -> None:
    db.execute("REPLACE INTO former_nicks (player, identity) VALUES (?, ?)", (change.player, change.identity))
    db.execute(
        "DELETE FROM former_nicks WHERE id IN"
        " (SELECT id FROM former_nicks WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (change.player, NICKS_KEPT),
    )


def erase(db: Connection, change: guests.GuestErased, now: float) -> None:
    for table in ("guest_hosts", "vouches", "former_nicks"):
        db.execute(f"DELETE FROM {table} WHERE player = ?", (change.player,))


class SqliteGuests:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def userhosts(self, player: int) -> dict[str, Userhost]:
        rows = self._db.execute("SELECT digest, owns, since FROM guest_hosts WHERE player = ?", (player,))
        return {digest: Userhost(bool(owns), since) for digest, owns, since in rows}

    def vouched_userhost(self, table: str, player: int) -> str | None:
        query = "SELECT digest FROM vouches WHERE player = ? AND table_name = ?"
        rows = self._db.execute(query, (player, table)).fetchall()
        return rows[0][0] if rows else None

    def former_nicks(self, player: int) -> list[str]:
        query = "SELECT identity FROM former_nicks WHERE player = ?"
        return [identity for (identity,) in self._db.execute(query, (player,))]

    def formerly_called(self, identity: str) -> list[int]:
        query = "SELECT player FROM former_nicks WHERE identity = ? ORDER BY id DESC"
        return [player for (player,) in self._db.execute(query, (identity,))]
