"""1,000 tables with a game each: delay, memory, the cost of a command, and the cost of doing nothing."""

import asyncio
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles

from bench.hall import Hall, open_hall
from bench.report import Report
from engine.games.lobby import JOIN_BATCH_S

FEW, MANY = 100, 1_000
COMMANDS_PER_S = 250
"""Each of the many tables sees a command every 4 s."""
COMMANDS = 5_500
IDLE_S = 20
"""Less than it takes for the first countdown to be due."""
TARGET_P99_MS = 50
TARGET_MIB = 150
TARGET_COST_RATIO = 1.2
TARGET_IDLE = 0.01


async def measure(folder: Path, report: Report) -> None:
    async with open_hall(folder / "all", MANY) as hall:
        await asyncio.sleep(JOIN_BATCH_S)  # The joins are confirmed meanwhile.
        before = hall.cpu_s
        await asyncio.sleep(IDLE_S)
        share, goal = (hall.cpu_s - before) / IDLE_S, f"{TARGET_IDLE:.0%}"
        report.target("idle, with every game open", f"{share:.2%} of a core", goal, met=share < TARGET_IDLE)
        await play(hall, hall.channels)
        delays_ms = [delay_s * 1000 for delay_s in hall.delays_s]
        report.samples("command to answer", delays_ms, "ms", digits=1)
        p99 = quantiles(delays_ms, n=100)[-1]
        report.target("99th percentile", f"{p99:.1f} ms", f"{TARGET_P99_MS} ms", met=p99 < TARGET_P99_MS)
        peak = hall.memory_mib("VmHWM")
        report.target("peak memory", f"{peak:.0f} MiB", f"{TARGET_MIB} MiB", met=peak < TARGET_MIB)

    # The same commands at the same tables, with and without the other games open, and at the same time.
    async with open_hall(folder / "few", FEW) as few, open_hall(folder / "many", MANY) as many:
        costs_s = await asyncio.gather(play(few, few.channels), play(many, few.channels))
    for tables, cost_s in zip((FEW, MANY), costs_s, strict=True):
        report.figure(f"CPU time of a command, {tables:,} tables", f"{cost_s * 1000:.2f} ms")
    ratio = costs_s[1] / costs_s[0]
    report.target("their ratio", f"{ratio:.2f}×", f"{TARGET_COST_RATIO}×", met=ratio <= TARGET_COST_RATIO)


async def play(hall: Hall, channels: list[str]) -> float:
    """Commands keep their schedule whether or not the bot keeps up. Returns the CPU time of one."""
    hall.delays_s.clear()
    start, before = time.monotonic(), hall.cpu_s
    for number, channel in enumerate(islice(cycle(channels), COMMANDS)):
        await asyncio.sleep(start + number / COMMANDS_PER_S - time.monotonic())
        hall.step(channel)
    await hall.answered()
    return (hall.cpu_s - before) / COMMANDS
