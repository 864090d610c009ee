"""Text as structure, rendered for each network at the edge.

What a user wrote is only ever the `text` of a span, so no renderer can take it for markup.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final

from engine.model.address import Person
from engine.model.identity import IdentityKind, parse_identity


class Color(StrEnum):
    GREEN = "green"
    RED = "red"
    GOLD = "gold"
    GREY = "grey"
    BLUE = "blue"
    CYAN = "cyan"
    PURPLE = "purple"


class Alert(StrEnum):
    """How much a name may disturb its owner."""

    PING = "ping"  # They are due: notify them.
    PLAIN = "plain"  # The line answers what they did: spell the name, but ask for no notification.
    HUSH = "hush"  # They are a bystander: keep their client from highlighting the name.


@dataclass(frozen=True, slots=True)
class Mention:
    network: str
    handle: str
    alert: Alert


@dataclass(unsafe_hash=True, slots=True)
class Span:
    """Final rather than frozen, which is slower to make: every line is made of several spans."""

    text: Final[str]
    bold: Final[bool] = False
    italic: Final[bool] = False
    underline: Final[bool] = False
    strike: Final[bool] = False
    code: Final[bool] = False
    color: Final[Color | None] = None
    mention: Final[Mention | None] = None


Text = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Grid:
    """A board or list. Cells explain themselves, since phones and IRC show neither columns nor headers."""

    title: Text
    rows: tuple[tuple[Text, ...], ...]
    notes: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Author:
    """Who said a quote, for a network that can show it as their own message."""

    network: str
    identity: str
    name: str
    """Their nick or display name, with nothing added to tell them from a namesake."""

    @property
    def guest(self) -> bool:
        return parse_identity(self.identity).kind is IdentityKind.GUEST


@dataclass(frozen=True, slots=True)
class Quote:
    """Someone's relayed words. Every line on the wire that holds any of them begins with `speaker`."""

    speaker: Text
    """`<ada> ` or `* ada `."""
    said: tuple[Text, ...]
    said_at: float
    stamp: Text
    """`[21:04] `, which the outbox puts after `speaker` if the line leaves late."""
    author: Author | None = None
    """None in a line that an earlier version stored."""
    action: bool = False
    reply_to: str | None = None
    """The ID of the message that it answers, if that was said where this is going. `said` names it anyway."""
    notice: bool = False
    """It was a notice, and is passed on as one, so that no bot answers it."""


Body = Text | Grid | Quote


def literal(text: str) -> Text:
    return (Span(text),)


def named(person: Person, alert: Alert = Alert.PLAIN) -> Text:
    return (Span(person.name, mention=Mention(person.network, person.handle, alert)),)


def faint(text: Iterable[Span]) -> Text:
    return tuple(replace(span, color=Color.GREY) for span in text)


def joined(texts: Iterable[Text], separator: str = ", ") -> Text:
    spans: list[Span] = []
    for text in texts:
        if spans:
            spans.append(Span(separator))
        spans.extend(text)
    return tuple(spans)


def plain(body: Body) -> str:
    """The words alone; a grid takes one line per row."""
    if isinstance(body, Grid):
        rows = (joined(row, " ") for row in body.rows)
        return "\n".join(plain(text) for text in (body.title, *rows, *body.notes))
    if isinstance(body, Quote):
        return "\n".join(plain(body.speaker + row) for row in body.said)
    return "".join([span.text for span in body])


def clipped(text: str, most_bytes: int) -> str:
    encoded = text.encode(errors="replace")
    if len(encoded) <= most_bytes:
        return text
    return encoded[: most_bytes - len("…".encode())].decode(errors="ignore").rstrip() + "…"
