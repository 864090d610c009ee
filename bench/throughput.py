"""Replies a second and round trip on IRC, with every limit lifted.

The bots take turns, so a busy spell on the machine meets them all.
A reply is one answered roll, however many share a line. The server offers no echo-message, which would
add a delayed TCP acknowledgement of about 40 ms to each round trip of any bot that asks for it.
"""

import asyncio
import contextlib
import time
from pathlib import Path
from statistics import median

from bench.contenders import CONTENDERS, DICEPIT, LIMNORIA, PYTHON, SOPEL, Contender
from bench.people import answered, irc_crowd, irc_watcher
from bench.report import Report
from tests.live.irc_client import IrcClient
from tests.live.irc_servers import Inspircd

WARM_UP_TRIPS = 50
TRIPS_A_ROUND = 100
USERS = 20
ROLLS_EACH = 50
ROUNDS = 9
REST_S = 0.2
PEERS = SOPEL, LIMNORIA
RATE_FLOOR_TIMES = 3
TRIP_WITHIN_TIMES = 1.25
"""Both only catch a regression: servers pace a bot far below these rates, so no user is bound by them."""


async def measure(folder: Path, report: Report) -> None:
    trips, rates = {bot: [] for bot in CONTENDERS}, {bot: [] for bot in CONTENDERS}
    with Inspircd(folder, echo=False) as server:
        async with contextlib.AsyncExitStack() as stack:
            for bot in CONTENDERS:
                await stack.enter_async_context(bot.running(server.port, lifted=True))
            watchers = {bot: await irc_watcher(stack, server.port, bot.channel) for bot in CONTENDERS}
            for bot, watcher in watchers.items():
                for _ in range(WARM_UP_TRIPS):
                    await round_trip_ms(bot, watcher)
            for _ in range(ROUNDS):
                for bot, watcher in watchers.items():
                    trips[bot] += [await round_trip_ms(bot, watcher) for _ in range(TRIPS_A_ROUND)]
            crowds = {bot: await irc_crowd(stack, server.port, bot.channel, USERS) for bot in CONTENDERS}
            for _ in range(ROUNDS):
                for bot, watcher in watchers.items():
                    await asyncio.sleep(REST_S)
                    rates[bot].append(await replies_per_s(bot, watcher, crowds[bot]))
    report.figure("all three ran on", PYTHON)
    for bot in CONTENDERS:
        report.samples(f"{bot.name}, round trip", trips[bot], "ms")
        report.samples(f"{bot.name}, replies", rates[bot], "a second", digits=0)
    ratio = median(rates[DICEPIT]) / max(median(rates[peer]) for peer in PEERS)
    goal = f"at least {RATE_FLOOR_TIMES}×"
    report.target("rate against the faster peer", f"{ratio:.1f}×", goal, met=ratio >= RATE_FLOOR_TIMES)
    ratio = median(trips[DICEPIT]) / min(median(trips[peer]) for peer in PEERS)
    goal = f"at most {TRIP_WITHIN_TIMES}×"
    report.target(
        "round trip against the quicker peer", f"{ratio:.2f}×", goal, met=ratio <= TRIP_WITHIN_TIMES
    )


async def round_trip_ms(bot: Contender, user: IrcClient) -> float:
    since, start = user.mark(), time.monotonic()
    user.say(bot.channel, bot.command)
    return (await answered(user.lines, since, bot, [user.nick]) - start) * 1000


async def replies_per_s(bot: Contender, watcher: IrcClient, crowd: list[IrcClient]) -> float:
    rollers = crowd * ROLLS_EACH
    since, start = watcher.mark(), time.monotonic()
    for user in rollers:
        user.say(bot.channel, bot.command)
    return len(rollers) / (await answered(watcher.lines, since, bot, (user.nick for user in rollers)) - start)
