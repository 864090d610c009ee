"""Dicepit and its peers as IRC bots that answer a roll of 2d6. Each has a channel of its own.

`lifted` turns off a bot's own throttle and flood guards. Every other setting is its default.
All run on one Python, since two builds of a version can differ in speed by a fifth.
"""

import asyncio
import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from pathlib import Path

from engine.model.digest import digest
from tests.live.bot import DICEPIT as OWN_PROGRAM
from tests.live.bot import UNPACED, Bot, irc_network
from tests.live.cache import python_environment
from tests.live.irc_client import IrcClient
from tests.live.server import HOST, unique

JOIN_LIMIT_S = 60
CHECKOUT = Path(__file__).parents[1]
PINS = CHECKOUT / "requirements-dev.txt"

IS_ROOT = os.geteuid() == 0
"""Both peers refuse root, and `nobody` can read neither root's cache nor a Python kept in its home."""
PYTHON = (IS_ROOT and shutil.which("python3", path=os.defpath)) or sys.executable


@dataclass(frozen=True)
class Contender:
    name: str
    command: str
    answer: re.Pattern[str]
    """Fits each answer in a line, and captures the roller if the bot names one."""
    launch: Callable[["Contender", Path, int, bool], contextlib.AbstractAsyncContextManager[None]]

    @property
    def nick(self) -> str:
        return self.name.lower()

    @property
    def channel(self) -> str:
        return f"#{self.nick}"

    @contextlib.asynccontextmanager
    async def running(self, port: int, *, lifted: bool) -> AsyncIterator[None]:
        """Enter once the bot is in its channel, where it has neither op nor voice."""
        with tempfile.TemporaryDirectory() as folder:
            async with await IrcClient.connect(port, unique("op")) as founder:
                await founder.join(self.channel)
                async with self.launch(self, Path(folder), port, lifted):
                    await founder.wait_for("JOIN", f"^:{self.nick}!", within_s=JOIN_LIMIT_S)
                    await founder.close()
                    yield


@contextlib.asynccontextmanager
async def _dicepit(self: Contender, folder: Path, port: int, lifted: bool) -> AsyncIterator[None]:
    pace, limits = ({"pace": UNPACED}, {"limits": {"commands_per_minute": 0}}) if lifted else ({}, {})
    async with Bot(folder, await asyncio.to_thread(_dicepit_program)) as bot:
        table = {"channels": {"irc": self.channel}}
        bot.configure({"irc": irc_network(port, self.nick, **pace)}, {"bench": table}, **limits)
        await bot.start()
        yield


def _dicepit_program() -> Path:
    if Path(PYTHON).samefile(sys.executable):
        return OWN_PROGRAM
    name = f"dicepit-{digest(PINS.read_text())[:8]}"
    root = python_environment(name, f"--constraint={PINS}", f"--editable={CHECKOUT}", python=PYTHON)
    return root / "bin/dicepit"


def _sopel(self: Contender, folder: Path, port: int, lifted: bool) -> contextlib.AbstractAsyncContextManager:
    settings = {
        "nick": self.nick,
        "owner": "nobody",
        "host": HOST,
        "port": port,
        "use_ssl": False,
        "prefix": "!",
        "homedir": folder,
        "channels": f'"{self.channel}"',
        "logging_level": "WARNING",
        "enable": "dice",  # Some of the other plugins reach for the internet.
    }
    if lifted:
        settings |= {"flood_burst_lines": 1_000_000, "flood_max_wait": 0, "antiloop_threshold": 0}
    config = folder / "sopel.cfg"
    config.write_text("[core]\n" + "".join(f"{key} = {value}\n" for key, value in settings.items()))
    return _peer("sopel==8.0.4", "sopel", "start", "--config-dir", folder, "--config", config=config)


def _limnoria(
    self: Contender, folder: Path, port: int, lifted: bool
) -> contextlib.AbstractAsyncContextManager:
    settings = {
        "nick": self.nick,
        "networks": "bench",
        "networks.bench.servers": f"{HOST}:{port}",
        "networks.bench.ssl": False,
        "networks.bench.channels": self.channel,
        "reply.whenAddressedBy.chars": "!",
        "plugins": "Games",
        "plugins.Games": True,
        "log.level": "WARNING",
        "log.stdout": False,
    }
    if lifted:
        settings |= {"protocols.irc.throttleTime": 0, "abuse.flood.command": False}
    config = folder / "limnoria.conf"
    config.write_text("".join(f"supybot.{key}: {value}\n" for key, value in settings.items()))
    return _peer("limnoria==2026.10.4", "supybot", config=config)


@contextlib.asynccontextmanager
async def _peer(requirement: str, program: str, *options: str | Path, config: Path) -> AsyncIterator[None]:
    folder = config.parent
    where, who = {}, {}
    if IS_ROOT:
        where, who = {"python": PYTHON, "cache": Path("/var/cache/dicepit")}, {"user": "nobody"}
        shutil.chown(folder, "nobody")
        shutil.chown(config, "nobody")
    root = await asyncio.to_thread(python_environment, requirement.partition("=")[0], requirement, **where)
    with tempfile.TemporaryFile("w+") as log:
        process = await asyncio.create_subprocess_exec(
            *(root / "bin" / program, *options, config),
            cwd=folder,
            env={"HOME": str(folder)},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            **who,
        )
        try:
            yield
        except AssertionError as failure:
            log.seek(0)
            failure.add_note(f"{program} said:\n{log.read()}")
            raise
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


DICEPIT = Contender("Dicepit", "!roll 2d6", re.compile(r"🎲 (\w+): 2d6"), _dicepit)
SOPEL = Contender("Sopel", "!roll 2d6", re.compile(r"\[dice\] 2d6"), _sopel)
LIMNORIA = Contender("Limnoria", "!dice 2d6", re.compile(r"(\w+): \d and \d"), _limnoria)
CONTENDERS = DICEPIT, SOPEL, LIMNORIA
