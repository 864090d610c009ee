"""Patterns with wildcards, and the lists of people that are made of them, such as `libera/*!*@user/ada`."""

import re
from collections.abc import Container, Iterable, Iterator
from fnmatch import fnmatchcase

from engine.model.address import Person
from engine.model.identity import (
    account_identity,
    fold_identity,
    is_global,
)

PIECE_CHARS = 4

_WILDCARD = re.compile(r"[*?]")


class Globs:
    """Patterns in which `*` stands for any run of characters and `?` for one. Case counts.

    Each is filed under a piece of its text that few others share, so a search need not try them all.
    """

    def __init__(self, patterns: Iterable[str] = ()) -> None:
        self._piece_of: dict[str, str] = {}
        self._filed: dict[str, dict[str, str]] = {}
        """By piece: the patterns, each with its longest run of plain characters."""
        for pattern in patterns:
            self.add(pattern)

    def __len__(self) -> int:
        return len(self._piece_of)

    def add(self, pattern: str) -> None:
        if pattern not in self._piece_of:
            runs = _WILDCARD.split(pattern)
            pieces = (piece for run in runs for piece in _pieces(run))
            piece = min(pieces, key=lambda each: len(self._filed.get(each, ())), default="")
            self._piece_of[pattern] = piece
            self._filed.setdefault(piece, {})[pattern] = max(runs, key=len)

    def discard(self, pattern: str) -> None:
        if (piece := self._piece_of.pop(pattern, None)) is not None:
            del self._filed[piece][pattern]
            if not self._filed[piece]:
                del self._filed[piece]

    def fitting(self, text: str) -> Iterator[str]:
        filed = self._filed
        for piece in filed if len(filed) < len(text) else filed.keys() & {"", *_pieces(text)}:
            if piece in text:
                yield from (it for it, run in filed[piece].items() if run in text and fits(it, text))

    def fit(self, text: str) -> bool:
        return next(self.fitting(text), None) is not None


def fits(pattern: str, text: str) -> bool:
    return fnmatchcase(text, pattern.replace("[", "[[]"))  # A nick may hold brackets, which are no set.


def _pieces(text: str) -> list[str]:
    return [text[at : at + PIECE_CHARS] for at in range(len(text) - PIECE_CHARS + 1)]


def is_host_mask(entry: str) -> bool:
    """On a network that has hosts. On any other, an account may hold an `@`."""
    return not is_global(entry) and "@" in entry.partition("/")[2]


class Masks:
    """Identities and host masks, with wildcards. Case does not matter."""

    def __init__(self, entries: Iterable[str], hostless: Container[str] = ()) -> None:
        """On the `hostless` networks there are no host masks, so an entry with `@` is an account too."""
        self._hostless = hostless
        folded = [fold_identity(entry) for entry in entries]
        self._hosts = Globs(whole_mask(entry) for entry in folded if is_host_mask(entry))
        self._names = Globs(entry for entry in folded if not is_host_mask(entry))
        self._all = Globs(folded)
        self._is_empty = not folded

    def vouch_for(self, person: Person) -> bool:
        """By account or host. Anyone can take a nick, so that proves nothing."""
        accounts = self._all if person.network in self._hostless else self._names
        if accounts.fit(fold_identity(person.identity)) and not person.guest:
            return True
        return bool(person.userhost) and self._hosts.fit(fold_identity(f"{person.network}/{person.hostmask}"))

    def __contains__(self, person: Person) -> bool:
        """By account, host or nick."""
        if self._is_empty:
            return False
        names = (person.identity, person.handle, account_identity(person.network, person.handle))
        entries = self._names if person.userhost else self._all
        return self.vouch_for(person) or any(entries.fit(fold_identity(name)) for name in names)


def whole_mask(entry: str) -> str:
    return entry if "!" in entry else entry.replace("/", "/*!", 1)
