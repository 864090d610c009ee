"""What a table with `auto_settle` hears after a payout."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.announcer.context import Announcer
from engine.games.facts import Payment
from engine.model.text import Alert, Text
from engine.views.names import some_of

MOST_PAYERS_NAMED = 8


class Collected(NamedTuple):
    payment: Payment
    due: int
    """What was left of it after netting against a debt the other way."""
    paid: int


def tell_collected(announcer: Announcer, collected: Sequence[Collected]) -> None:
    shares = [_share(announcer, each) for each in collected[:MOST_PAYERS_NAMED]]
    announcer.tell("settle.collected", shares=some_of(announcer.voice, shares, len(collected)))


def _share(announcer: Announcer, collected: Collected) -> Text:
    payment, due, paid = collected
    if due == payment.amount:
        pool = "settle.whole_share" if paid == due else "settle.part_share"
    else:
        pool = "settle.netted_share" if paid == due else "settle.netted_part_share"
    player = announcer.name(payment.payer, Alert.HUSH)
    return announcer.voice.say(pool, player=player, amount=paid, owed=payment.amount, due=due)
