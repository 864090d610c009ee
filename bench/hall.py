"""An IRC server that is also all of its users, so that thousands of them cost the bench next to nothing.

The bot is the real `dicepit run`. Every channel has four players, who play High/Low and roll between games.
"""

import asyncio
import contextlib
import os
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import cycle
from pathlib import Path

from tests.live.bot import UNPACED, Bot, irc_network
from tests.live.server import HOST

PLAYERS = range(4)
JOIN = "1"
"""It is not timed, since the pit confirms joins together every few seconds."""
SCRIPT = (
    (0, "!hl 1000000"),
    *((player, JOIN) for player in PLAYERS),
    (0, "!lock"),
    (1, "!r 2d6+3"),
    *((player, "!roll") for player in PLAYERS),
)
"""A game is open after every step but the last."""
ANSWER_LIMIT_S = 60


class Hall:
    def __init__(self, tables: int, bot: Bot) -> None:
        self.channels = [f"#t{number}" for number in range(tables)]
        self.bot = bot
        self.delays_s: list[float] = []
        """From each command to the first line that followed it in its channel."""
        self._scripts: dict[str, Iterator[tuple[int, str]]] = {each: cycle(SCRIPT) for each in self.channels}
        self._asked_at: dict[str, float] = {}
        self._all_answered = asyncio.Event()
        self._writer: asyncio.StreamWriter | None = None

    def step(self, channel: str) -> None:
        player, text = next(self._scripts[channel])
        self._say(channel, player, text)

    async def step_all(self, channels: Iterable[str]) -> None:
        """Return once the bot has handled it all, though a join may be waiting to share a line."""
        for channel in channels:
            self.step(channel)
        self._asked_at.clear()
        self._say(self.channels[0], 0, "!r", reply_to=_nick(self.channels[0], 0))
        await self.answered()

    def _say(self, channel: str, player: int, text: str, reply_to: str | None = None) -> None:
        if text != JOIN:
            self._asked_at.setdefault(reply_to or channel, time.monotonic())
            self._all_answered.clear()
        self._send(f":{_nick(channel, player)}!u@h PRIVMSG {'dicepit' if reply_to else channel} :{text}")

    async def answered(self) -> None:
        async with asyncio.timeout(ANSWER_LIMIT_S):
            await self._all_answered.wait()

    @property
    def cpu_s(self) -> float:
        fields = Path(f"/proc/{self.bot.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def memory_mib(self, kind: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.bot.process.pid}/status").read_text()
        return int(status.partition(f"{kind}:")[2].split()[0]) / 1024

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            async for line in reader:
                self._hear(*line.decode().split()[:2])

    def _hear(self, command: str, subject: str) -> None:
        match command:
            case "PRIVMSG" | "NOTICE" if subject in self._asked_at:
                self.delays_s.append(time.monotonic() - self._asked_at.pop(subject))
                if not self._asked_at:
                    self._all_answered.set()
            case "USER":
                self._send(":hall 001 dicepit :Welcome", ":hall 422 dicepit :No MOTD")
            case "PING":
                self._send(f":hall PONG hall {subject}")
            case "JOIN":
                self._send(*(f":dicepit!u@h JOIN {channel}" for channel in subject.split(",")))
            case "WHO":
                rows = (f":hall 352 dicepit {subject} u h hall {_nick(subject, n)} H :0 x" for n in PLAYERS)
                self._send(*rows, f":hall 315 dicepit {subject} :End")

    def _send(self, *lines: str) -> None:
        self._writer.write("".join(f"{line}\r\n" for line in lines).encode())


def _nick(channel: str, player: int) -> str:
    return f"{channel[1:]}p{player}"


@contextlib.asynccontextmanager
async def open_hall(folder: Path, tables: int) -> AsyncIterator[Hall]:
    """Enter with a game open at every table, and the tables spread over all steps of the script."""
    async with Bot(folder) as bot:
        hall = Hall(tables, bot)
        server = await asyncio.start_server(hall.serve, HOST, 0)
        with contextlib.closing(server):
            bot.configure(
                {"irc": irc_network(server.sockets[0].getsockname()[1], pace=UNPACED)},
                {channel[1:]: {"channels": {"irc": channel}} for channel in hall.channels},
                limits={"commands_per_minute": 0},
            )
            await bot.start()
            await bot.health(lambda health: health["ok"])
            for step in range(steps := len(SCRIPT) - 1):
                await hall.step_all(it for number, it in enumerate(hall.channels) if number % steps >= step)
            yield hall
