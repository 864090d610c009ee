"""Runs a command or hands chat to listeners: once, at the right table, and only if the sender counts."""

import logging
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from engine.core import failed_moves, restraints, withdrawing
from engine.core.call import Call, Receipt
from engine.core.feature import Listener, Registry
from engine.core.identities import as_member, own_player
from engine.core.limits import RateLimiter, Verdict
from engine.core.requests import Request, request_in
from engine.core.syntax import later_lines
from engine.core.world import World
from engine.dice import fair
from engine.events import Reacted, Said
from engine.model.lines import Rank
from engine.model.refusal import QuietRefusalError, RefusalError
from engine.table import Table, table_names

MAX_COMMANDS_PER_MESSAGE = 5

_NO_SEED = "00" * fair.SEED_BYTES
_PREFIX = re.compile(r"^[^\w\s]{1,3}")

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, world: World) -> None:
        self._world = world
        self._listening = world.own(Registry).listening
        self._rate_limiter = RateLimiter(world.memory)

    def dispatch(self, said: Said | Reacted) -> None:
        world = self._world
        if isinstance(said, Said) and not said.place.private:
            for listener in self._listening[Listener.before_message]:
                listener.before_message(said)
        table = world.table_at.get(said.place)
        if table and self._is_ignored(table, said):
            log.debug("%s is ignored in %s", said.person.identity, said.place)
            if self._first_time(said, is_command=False) and isinstance(said, Said) and said.edited:
                withdrawing.retract_edited(world, said)
            return
        if table and (isinstance(said, Reacted) or said.is_talk):
            world.presence.heard(said.place, said.person, world.steady_now - said.age_s)
            for listener in () if _is_history(said) else self._listening[Listener.on_talk]:
                listener.on_talk(table, said)
        requests = self._requests(said)
        is_chat = not requests or requests[0].is_chat
        chat_handlers = self._chat_handlers(table, said) if table and is_chat else []
        is_command = any(
            request.command or (request.is_chat and not request.is_doubt) for request in requests
        )
        # What is not heeded is noted too, or a repeat would count once an ejection or a pause has ended.
        if self._first_time(said, is_command=is_command):
            if isinstance(said, Said) and said.edited:
                with withdrawing.superseding(world, said):
                    self._handle(said, requests, chat_handlers)
            else:
                self._handle(said, requests, chat_handlers)

    def _handle(
        self, said: Said | Reacted, requests: Sequence[Request], chat_handlers: Sequence[Callable[[], None]]
    ) -> None:
        for handle_chat in chat_handlers:
            handle_chat()
        if not requests:
            return
        request = requests[0]
        if _is_history(said):
            request.call.was_refused = not request.is_chat  # So it is chat, unless it may hold a secret.
        else:
            self._run(requests)
        if not isinstance(said, Said):
            return
        later = self._run_later_lines(said) if "\n" in said.text and not request.is_chat else []
        if said.chat and (len(said.chat.rows) > 1 or request.call.was_refused):
            table = self._world.table_at.get(said.place)
            if table and (chat := request.chat_left(said.chat, later)):
                for handle_chat in self._chat_handlers(table, replace(said, chat=chat)):
                    handle_chat()

    def _run_later_lines(self, said: Said) -> list[tuple[str, Request | None]]:
        """Each is read once those before it have run. An edit runs none, since they may have run already."""
        later: list[tuple[str, Request | None]] = []
        count = 1
        for text in later_lines(said.text):
            requests = self._requests(replace(said, text=text, addressed=False))
            requests = [each for each in requests if each.is_doubt or not each.is_chat]
            count += bool(requests)
            for each in requests:
                each.call.is_on_a_later_line = True
            if requests and not (said.edited or said.from_history):
                self._run(
                    requests if count <= MAX_COMMANDS_PER_MESSAGE else [_one_too_many(requests[0].call)]
                )
            if count > MAX_COMMANDS_PER_MESSAGE:
                break
            later.append((text, requests[0] if requests else None))
        return later

    def _is_ignored(self, table: Table, said: Said | Reacted) -> bool:
        if said.person in table.ignored:
            return True
        return isinstance(said, Said) and any(
            listener.ignores(table, said) for listener in self._listening[Listener.ignores]
        )

    def _chat_handlers(self, table: Table, said: Said | Reacted) -> list[Callable[[], None]]:
        wanting = [
            listener for listener in self._listening[Listener.wants_chat] if listener.wants_chat(table, said)
        ]
        if wanting and self._is_ejected(Call(self._world, table, said.person, said.place, self._world.now)):
            return []
        return [partial(listener.on_chat, table, said) for listener in wanting]

    def press(self, said: Said, receipt: Receipt) -> None:
        """Run a command from outside chat, whose answers go on the receipt."""
        if requests := self._requests(said):
            call = requests[0].call
            call.receipt, call.place = receipt, call.person.private_chat if receipt.is_private else call.place
            self._run(requests)

    def would_accept(self, said: Said) -> bool:
        """Run a command as a press, and take it all back. It counts against no limit."""
        receipt = Receipt()

        def rehearse() -> None:
            for request in self._requests(said):
                call = request.call
                call.receipt, call.table = receipt, copy(call.table)
                call.table.voice = call.table.voice.apart()
                self._carry_out(request)
                receipt.accepted = not call.was_refused
            raise RefusalError("")

        world, die = self._world, self._world.die
        world.die = lambda _, label, sides: fair.die(_NO_SEED, label, sides)  # So no real die is foreseen.
        try:
            with suppress(RefusalError):
                world.all_or_nothing(rehearse)
        finally:
            world.die = die
        return receipt.accepted

    def _run(self, requests: Sequence[Request]) -> None:
        request = self._choose(requests) if len(requests) > 1 else requests[0]
        call = request.call
        # No limit may cost a player their move. Only a move that is refused counts against them.
        if not (request.is_move or self._admit(request)):
            return
        if call.receipt:
            call.receipt.accepted = True
        try:
            self._world.all_or_nothing(partial(self._carry_out, request))
        except RefusalError as refusal:
            if not request.is_move or call.receipt or self._admit(request):
                self._refuse(request, refusal)
        else:
            for listener in self._listening[Listener.after_command]:
                listener.after_command(
                    call.table, call.person, request.command.name if request.command else ""
                )

    def _carry_out(self, request: Request) -> None:
        call = request.call
        if request.command and not call.receipt:
            for listener in self._listening[Listener.before_command]:
                listener.before_command(call.table, call.person, call.place, request.command.name)
        self._world.speaker.on_behalf_of(call.origin, request.run)

    def _refuse(self, request: Request, refusal: RefusalError) -> None:
        call = request.call
        log.debug("a command by %s is refused with %s", call.person.identity, refusal.pool)
        call.refuse(refusal)
        if request.command and not call.receipt:
            for listener in self._listening[Listener.after_refusal]:
                listener.after_refusal(call.table, call.person, call.place, request.command.name)

    def recover(self, said: Said | Reacted, receipt: Receipt | None = None) -> None:
        """Handling the message has failed."""
        if _is_history(said):
            return
        if move := failed_moves.due_move(self._world, said):
            if self._first_time(said):
                failed_moves.make(move, receipt)
        elif receipt is None and (requests := self._requests(said)) and self._first_time(said):
            requests[0].call.answer("error.internal")

    def _requests(self, said: Said | Reacted) -> list[Request]:
        """What the message would mean at each table that it could be meant for."""
        if said.place.private:
            return self._private_requests(said)
        table = self._world.table_at.get(said.place)
        request = request_in(self._world, table, said) if table and table.obeys(said.person) else None
        return [request] if request and self._is_heard(request) else []

    def _private_requests(self, said: Said | Reacted) -> list[Request]:
        world = self._world
        tables = (table for table in world.tables_of(said.person) if table.obeys(said.person))
        requests = [
            request_in(world, it, replace(said, person=as_member(world, it, said.person))) for it in tables
        ]
        if not any(each and each.command for each in requests):
            requests.append(self._request_at_no_table(said))
        return [each for each in requests if each and self._is_heard(each)]

    def _request_at_no_table(self, said: Said | Reacted) -> Request | None:
        """Anyone can claim a right there, behind the prefix of whichever table they know."""
        world, table = self._world, self._world.layout.now.no_table
        if world.is_admin(said.person):
            return request_in(world, table, said)
        bare = replace(said, text=_PREFIX.sub("", said.text)) if isinstance(said, Said) else said
        request = request_in(world, table, bare)
        return request if request and request.outlasts_ejection else None

    def _is_heard(self, request: Request) -> bool:
        if request.outlasts_ejection or not self._is_ejected(request.call):
            return True
        for listener in self._listening[Listener.on_ejected_command] if request.command else ():
            listener.on_ejected_command(request.call.table, request.call.person)
        return False

    def _is_ejected(self, call: Call) -> bool:
        # A seat can be on the record of the guest that its holder was before they logged in.
        if (seat := call.seat) and seat.ejected:
            return True
        return restraints.is_ejected(self._world, call.table, call.person)

    def _first_time(self, said: Said | Reacted, *, is_command: bool = True) -> bool:
        if said.event_id is None:
            return True
        # Chat and typos are kept apart from commands, since an edit may yet make a roll of them.
        as_command, as_talk = said.event_id, f"talk {said.event_id}"
        noted, other = (as_command, as_talk) if is_command else (as_talk, as_command)
        return self._world.records.state.note_seen(said.place.network, noted, unless=other)

    def _admit(self, request: Request) -> bool:
        call = request.call
        # Any answer makes a full queue longer, so only the game goes on, and what can stop the flood.
        if self._world.speaker.is_swamped([call.place]) and not (call.seat or request.is_moderation):
            return False
        per_minute = self._world.settings.limits.commands_per_minute
        held_back = bool(per_minute) and not self._has_share_left(call)
        verdict = self._rate_limiter.admit(
            call.person.key, self._world.steady_now, per_minute, held_back=held_back
        )
        if verdict is Verdict.WARN:
            call.refuse(QuietRefusalError("error.too_fast"))
            call.was_refused = False  # A flood of commands does not turn into one of chat.
        return verdict is Verdict.ALLOW

    def _has_share_left(self, call: Call) -> bool:
        places = (call.place, *self._world.presence.up(call.table.channels))
        return self._world.speaker.shares[Rank.ANSWER].admit(call.person.identity, places)

    def _choose(self, requests: Sequence[Request]) -> Request:
        requests = [request for request in requests if request.command] or requests
        first = requests[0]
        if len(requests) == 1 or first.suits_any_table or not requests[-1].call.table.channels:
            return first
        awaited = [request for request in requests if request.is_awaited]
        seated = [request for request in requests if request.call.seat]
        for likeliest in (awaited, seated):
            if len(likeliest) == 1:
                return likeliest[0]
        player = own_player(self._world, first.call.person)
        for request in requests:
            if player and request.call.table.name == player.private_table:
                return request
        tables = table_names(request.call.table for request in requests)
        return Request(first.call, partial(first.call.answer, "table.which", tables=tables))


def _is_history(said: Said | Reacted) -> bool:
    return isinstance(said, Said) and said.from_history


def _one_too_many(call: Call) -> Request:
    return Request(call, partial(call.answer, "error.too_many_lines", most=MAX_COMMANDS_PER_MESSAGE))
