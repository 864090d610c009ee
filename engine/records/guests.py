"""What is stored about guests alone, and the changes to it. A userhost is known only by a digest."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Userhost:
    owns: bool
    since: float


@dataclass(frozen=True, slots=True)
class UserhostSaved:
    player: int
    digest: str
    owns: bool


@dataclass(frozen=True, slots=True)
class UserhostErased:
    player: int
    digest: str


@dataclass(frozen=True, slots=True)
class UserhostForgotten:
    """The userhost is erased, and any vouch for it too."""

    player: int
    digest: str


@dataclass(frozen=True, slots=True)
class RecordTakenOver:
    """A userhost has earned a record. Those who are linked to it never agreed to share its breaks."""

    player: int


@dataclass(frozen=True, slots=True)
class Vouched:
    """It replaces the table's last vouch for this player."""

    table: str
    player: int
    digest: str


@dataclass(frozen=True, slots=True)
class NickLeft:
    player: int
    identity: str


@dataclass(frozen=True, slots=True)
class GuestErased:
    """The player is a guest no more, so their userhosts, vouches and former nicks go."""

    player: int


GuestChange = (
    UserhostSaved | UserhostErased | UserhostForgotten | RecordTakenOver | Vouched | NickLeft | GuestErased
)
