"""Memory over a million commands, at 1,000 tables that play as fast as the bot answers."""

import time
from pathlib import Path

from bench.hall import open_hall
from bench.report import Report

TABLES = 1_000
COMMANDS = 1_000_000
READINGS = 10
WARM_UP_COMMANDS = 300_000
"""Until then the bounded caches are still filling, which is not growth."""
TARGET_GROWTH = 0.05


async def measure(folder: Path, report: Report) -> None:
    readings = []
    async with open_hall(folder, TABLES) as hall:
        start = time.monotonic()
        for _ in range(READINGS):
            for _ in range(COMMANDS // READINGS // TABLES):
                await hall.step_all(hall.channels)
            hall.delays_s.clear()
            readings.append(hall.memory_mib())
        report.figure("commands a second", f"{COMMANDS / (time.monotonic() - start):,.0f}")
    report.figure(f"MiB after each {COMMANDS // READINGS:,}", " ".join(f"{mib:.1f}" for mib in readings))
    baseline, *later = readings[WARM_UP_COMMANDS * READINGS // COMMANDS - 1 :]
    growth = max(later) / baseline - 1
    label = f"growth after the first {WARM_UP_COMMANDS:,}"
    report.target(label, f"{growth:.1%}", f"{TARGET_GROWTH:.0%}", met=growth <= TARGET_GROWTH)
