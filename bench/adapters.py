"""The longest that an adapter holds the event loop, in crowded rooms and channels.

Each adapter runs alone, against answers that are made beforehand.
A time is the CPU time of one turn of the loop.
"""

import asyncio
import contextlib
import gc
import json
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from unittest.mock import patch

import nio

from bench.report import Report
from bridges.irc.adapter import IrcNetwork
from bridges.irc.settings import IrcSettings
from bridges.matrix.crypto.olm import KeyFolder
from engine.events import ChannelUp, Said
from tests.bridges.irc.rig import LIFTED, Pit
from tests.bridges.matrix.fake import ADA, ME, PASSWORD, ROOM, Answer, FakeHomeserver, member, message, state
from tests.bridges.matrix.peer import Peer
from tests.bridges.matrix.running import Running

MOST_MS = 50
MEMBERS = 5_000
PUPPETS = 10_000
ROOM_KEYS = 5_000
DEVICES = 1_000
WAIT_LIMIT_S = 300

Timed = Callable[[str], contextlib.AbstractAsyncContextManager[None]]


async def measure(folder: Path, report: Report) -> None:
    @contextlib.asynccontextmanager
    async def timed(label: str) -> AsyncIterator[None]:
        gc.collect()
        gc.freeze()  # Or the collector would walk the bench's own data.
        turns_s, is_done = [], False

        async def watch() -> None:
            while not is_done:
                began = time.thread_time()
                await asyncio.sleep(0)
                turns_s.append(time.thread_time() - began)

        watcher = asyncio.create_task(watch())
        await asyncio.sleep(0)
        try:
            yield
        finally:
            is_done = True
            await watcher
            gc.unfreeze()
        most_ms = max(turns_s) * 1000
        report.target(label, f"{most_ms:.0f} ms", f"{MOST_MS} ms", met=most_ms <= MOST_MS)

    server = _Homeserver()
    with patch.object(nio.AsyncClient, "send", server.send):
        pit = Running(folder, [ROOM], WAIT_LIMIT_S, homeserver="https://x.test", user=ME, password=PASSWORD)
        pit.relay = True
        try:
            await _crowded_room(server, pit, timed)
            await _many_keys(server, pit, timed)
        finally:
            await pit.stop()
    await _crowded_channel(timed)


class _Homeserver(FakeHomeserver):
    """The fake would spend longer on a big answer than the adapter does."""

    def __init__(self) -> None:
        super().__init__()
        self.create(ROOM, member(ME))
        self.syncs: asyncio.Queue[bytes] = asyncio.Queue()
        self.answers: dict[str, bytes] = {}

    async def _sync(self, query: dict) -> Answer:
        return Answer(body=await self.syncs.get())

    def _serve(self, parts: list[str], request, device: str) -> object:
        if (answer := self.answers.pop(request.path, None)) is not None:
            return Answer(body=answer)
        return super()._serve(parts, request, device)


def _sync(states: list[dict], timeline: list[dict]) -> bytes:
    stamp = time.monotonic_ns()
    states, timeline = (
        [
            {"event_id": f"${stamp}{kind}{at}", "origin_server_ts": 1, **event}
            for at, event in enumerate(events)
        ]
        for kind, events in enumerate((states, timeline))
    )
    room = {"state": {"events": states}, "timeline": {"events": timeline}}
    return json.dumps({"next_batch": str(stamp), "rooms": {"join": {ROOM: room}}}).encode()


def _person(number: int) -> dict:
    return member(f"@u{number}:x.test", displayname=f"Player {number}")


_BARE_ROOM = [state("create", {"room_version": "11"}), member(ADA), member(ME)]


async def _crowded_room(server: _Homeserver, pit: Running, timed: Timed) -> None:
    async def hear(label: str, states: list[dict], timeline: list[dict]) -> None:
        sync = _sync(states, [*timeline, message(label)])
        async with timed(label):
            server.syncs.put_nowait(sync)
            await pit.posts(Said, text=label)

    first = _sync([*_BARE_ROOM, *map(_person, range(MEMBERS))], [])
    pit.start()
    await pit.until(lambda: "login" in pit.notes)
    async with timed(f"a first sync with {MEMBERS:,} members"):
        server.syncs.put_nowait(first)
        await pit.posts(ChannelUp)
    joins = [event for number in range(25) for event in (_person(MEMBERS + number), message("hello"))]
    await hear("25 joins among them", [], joins)
    await hear("all become moderators", [], [state("power_levels", {"users_default": 50})])
    gone = [member(f"@_dicepit.irc.p{at}:x.test", "leave", displayname="p (irc)") for at in range(PUPPETS)]
    await hear(f"{PUPPETS:,} puppets leave", gone, [])
    await hear("50 messages after that", [], [message("hello")] * 49)
    await hear("2,000 messages after an outage", [], [message("hello")] * 1_999)


async def _many_keys(server: _Homeserver, pit: Running, timed: Timed) -> None:
    await pit.stop()
    machine = await KeyFolder(pit.key_dir, ME).open(json.loads(pit.notes["login"])[1]["device_id"])
    with machine._olm.store.database.atomic():
        for _ in range(ROOM_KEYS):
            machine._olm.create_outbound_group_session(ROOM)
    machine.close()
    del machine
    peers = [Peer(f"@u{number}:x.test") for number in range(DEVICES)]
    readers = [member(peer.user_id) for peer in peers]
    server.syncs.put_nowait(_sync([*_BARE_ROOM, state("encryption", {}), *readers], []))
    async with timed(f"a start with {ROOM_KEYS:,} room keys"):
        await pit.restart()
    for verb, field in ("query", "device_keys"), ("claim", "one_time_keys"):
        keys = {peer.user_id: {peer.device_id: getattr(peer, field)} for peer in peers}
        server.answers[f"keys/{verb}"] = json.dumps({field: keys}).encode()
    async with timed(f"a room key for {DEVICES:,} devices"):
        await pit.say("hello")
    assert sum(len(each.body["messages"]) for each in server.asked("sendToDevice")) == DEVICES


async def _crowded_channel(timed: Timed) -> None:
    def data(lines: list[str]) -> bytes:
        return "".join(line + "\r\n" for line in lines).encode()

    nicks = [f"n{number}" for number in range(MEMBERS)]
    # op stays through the split, since a bot that is left alone would wait for the others.
    rows = [f":s 352 pit #d u {it}.test s {it} H :0 x" for it in (*nicks, "op")]
    listing = data([*rows, ":s 315 pit #d :End"])
    masks = [
        f":op!u@h MODE #d +{'b' * 4} {' '.join(f'*!*@bad{at}.{n}' for n in range(4))}" for at in range(25)
    ]
    floods = {
        "100 bans among them": [*masks, ":op!u@h MODE #d +b *!*@*"],
        "a netsplit of them all": [f":{it}!u@{it}.test QUIT :a.test b.test" for it in nicks],
        "their return": [f":{it}!u@{it}.test JOIN #d" for it in nicks],
    }
    connections: asyncio.Queue[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = asyncio.Queue()
    async with await asyncio.start_server(
        lambda *ends: connections.put_nowait(ends), "127.0.0.1", 0
    ) as server:
        port = server.sockets[0].getsockname()[1]
        settings = IrcSettings(type="irc", host="127.0.0.1", port=port, tls=False, nick="pit", pace=LIFTED)
        async with Pit(IrcNetwork("net", settings, ["#d"], ["#d"])) as pit:
            reader, writer = await connections.get()
            await reader.readuntil(b"USER")
            writer.write(data([":s 001 pit :Hi", ":s 376 pit :End"]))
            await reader.readuntil(b"JOIN")
            writer.write(data([":pit!u@h JOIN #d"]))
            await reader.readuntil(b"WHO")
            async with timed(f"a WHO list of {MEMBERS:,}"):
                writer.write(listing)
                await pit.next(ChannelUp)
            for label, lines in floods.items():
                flood = data([*lines, ":op!u@h PRIVMSG #d :done"])
                async with timed(label):
                    writer.write(flood)
                    await pit.next(Said)
        writer.close()
