"""Pairing codes. One that a channel has seen is good for that channel alone."""

import re
import unicodedata
from dataclasses import replace

from engine.events import Said
from engine.model.address import Place
from engine.model.digest import digest
from engine.records.tables import PairCodeIssued
from engine.runtime.subscriber import Subscriber
from engine.runtime.world import World

SIGNS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""32 that are hard to mistake for each other, so that each takes five bits of a byte evenly."""
LENGTH = 8

# It only looks ahead, so that a word before a code cannot use up the code's first half.
_CODE = re.compile(rf"(?<![^\W_])(?=((?:[{SIGNS}][\W_]*+){{{LENGTH - 1}}}[{SIGNS}])(?![^\W_]))", re.I)


def issue(world: World, table: str, expires_at: float) -> str:
    """The new code, as it is shown."""
    code = "".join(SIGNS[byte % len(SIGNS)] for byte in world.entropy(LENGTH))
    world.emit(PairCodeIssued(table, _digest(code), expires_at))
    return f"{code[:4]}-{code[4:]}"


def table_for(world: World, typed: str, channel: Place) -> str | None:
    """The table that the code lets this channel join."""
    digests = (_digest(typed), _digest(typed, only_for=channel))
    live = world.records.tables.pair_codes(world.now)
    return next((issued.table for issued in live if issued.digest in digests), None)


class SeenCodes(Subscriber):
    """It makes no difference who typed the code, or whether as a command: the whole channel has read it."""

    def before_message(self, said: Said) -> None:
        world, text = self.world, unicodedata.normalize("NFKC", said.text)
        if _CODE.search(text) and (live := world.records.tables.pair_codes(world.now)):
            seen = {_digest(typed): typed for typed in _CODE.findall(text)}
            for issued in live:
                if typed := seen.get(issued.digest):
                    world.emit(replace(issued, digest=_digest(typed, only_for=said.place)))


def _digest(typed: str, only_for: Place | None = None) -> str:
    code = re.sub(r"[\W_]", "", typed).upper()
    return digest(f"{code} {only_for}" if only_for else code)
