"""Years of games at one table, written in bulk. The store's own writes are too slow for so many."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from itertools import accumulate
from random import Random
from sqlite3 import Connection

from engine.games.modes import MODES
from store.features.play.totals import periods_of

DAY_S = 86_400
PLAYERS = 800
LINKS = 80
SEATS = (2, 2, 3, 3, 4, 6)
GAMES_WITH_DICE = 50_000
"""The latest. No report reads dice that are older."""


class History:
    """Player n sits down in proportion to 1/(n + 10): a few regulars, and a long tail."""

    def __init__(self, db: Connection, table: str) -> None:
        self._db, self._table, self._rng = db, table, Random(0)
        self._weights = list(accumulate(1 / (player + 10) for player in range(PLAYERS)))
        self._rows = defaultdict(list)
        self._streaks = defaultdict(int)
        self._debts = {}
        self._today, self._longer = {}, {}

    def write(self, games: int, days: int, until: float) -> None:
        self._first_with_dice = games - GAMES_WITH_DICE
        first_day = int(until // DAY_S) - days
        for day in range(days):
            start = (first_day + day) * DAY_S
            name = datetime.fromtimestamp(start, UTC).date().isoformat()
            numbers = range(games * day // days + 1, games * (day + 1) // days + 1)
            for index, number in enumerate(numbers):
                self._play(number, name, start + index * DAY_S / len(numbers))
            self._close(name)
        self._finish()

    def _play(self, number: int, day: str, at: float) -> None:
        rng, rows, table = self._rng, self._rows, self._table
        mode, amount = rng.choice(tuple(MODES)), rng.randrange(1, 5_000)
        seats = ()
        while len(seats) < 2:
            drawn = rng.choices(range(1, PLAYERS + 1), cum_weights=self._weights, k=rng.choice(SEATS))
            seats = list(dict.fromkeys(drawn))
        winner, payer, *others = seats
        rows["games (id, table_name, mode, stake, status, seed, roster, opened_at, ended_at)"].append(
            (number, table, mode, 5_000, "paid", "00" * 32, json.dumps(sorted(seats)), at, at)
        )
        for position, player in enumerate(seats, 1) if number > self._first_with_dice else ():
            die = number, position, player, 0, 5_000, number * player % 5_000 + 1
            rows["game_dice (game, position, player, draw, sides, value)"].append(die)
        rows["settlements"].append((number, number, table, mode, winner, amount, day, at))
        rows["payments"].append((number, payer, winner, amount))
        self._owe(number, payer, winner, amount, at)
        results = [
            (winner, "win", amount),
            (payer, "loss", -amount),
            *((each, "played", 0) for each in others),
        ]
        for player, result, gold in results:
            before = [self._count(scope, player, gold, at) for scope in ("all", mode)]
            rows["results"].append((number, player, result, gold, *before))

    def _owe(self, number: int, payer: int, payee: int, amount: int, at: float) -> None:
        pair, change = ((payer, payee), amount) if payer < payee else ((payee, payer), -amount)
        before, since = self._debts.get(pair, (0, at))
        self._debts[pair] = before + change, since if before * (before + change) > 0 else at
        self._rows["debt_entries"].append((self._table, *pair, number, change, number, at))

    def _count(self, mode: str, player: int, gold: int, at: float) -> int:
        streak = before = self._streaks[mode, player]
        if gold:
            streak = self._streaks[mode, player] = max(before, 0) + 1 if gold > 0 else min(before, 0) - 1
        won, best = (gold, streak) if gold > 0 else (0, 0)
        _merge(
            self._today, (mode, player), (1, gold > 0, gold < 0, won, won - gold, won, streak, best, at, at)
        )
        return before

    def _close(self, day: str) -> None:
        for (mode, player), sums in sorted(self._today.items()):
            self._rows["totals"].append((self._table, mode, day, player, *sums))
            for period in periods_of(day)[1:]:
                _merge(self._longer, (mode, period, player), sums)
        self._today.clear()
        self._flush()

    def _finish(self) -> None:
        rows, table = self._rows, self._table
        rows["totals"] = [(table, *key, *sums) for key, sums in sorted(self._longer.items())]
        rows["debts"] = [
            (table, *(pair if balance > 0 else pair[::-1]), abs(balance), since)
            for pair, (balance, since) in self._debts.items()
            if balance
        ]
        rows["players (id, identity, name, folded_name, quiet, break_until, testing, test_players)"] = [
            (player, f"irc/{name}", name, name, 0, 0, 0, 3)
            for player in range(1, PLAYERS + 1)
            for name in [f"player{player}"]
        ]
        rows["links (alt, table_name, main)"] = [
            (PLAYERS - index, table, index // 2 + 1) for index in range(LINKS)
        ]
        self._flush()
        # Nobody ever reset the session, which is the worst case for a void.
        self._db.execute(
            "INSERT INTO sessions SELECT ?, min(at), 1, count(*), sum(pot), max(pot) FROM settlements",
            (table,),
        )
        self._db.execute(
            "INSERT INTO session_players SELECT table_name, player, games, won, lost FROM totals"
            " WHERE mode = 'all' AND period = 'all'"
        )

    def _flush(self) -> None:
        for target, rows in self._rows.items():
            self._db.executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        self._rows.clear()


def _merge(totals: dict, key: tuple, new: tuple) -> None:
    """The columns are those of `store.totals.COLUMNS`."""
    if old := totals.get(key):
        sums = (old[0] + new[0], old[1] + new[1], old[2] + new[2], old[3] + new[3], old[4] + new[4])
        new = (*sums, max(old[5], new[5]), new[6], max(old[7], new[7]), old[8], new[9])
    totals[key] = new
