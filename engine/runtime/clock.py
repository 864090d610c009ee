"""The writer's time: the wall clock's reading, moved on by the event loop's steady clock.

The two part only when the wall clock is set. The writer then follows it in one transaction, which also moves
every stored time that measures a wait. So dates are always right, and no wait gets longer or shorter.
"""

import asyncio

from engine.ports.system import Clock

LEAST_JUMP_S = 0.5


class WriterClock:
    def __init__(self, wall_clock: Clock) -> None:
        self.steady = asyncio.get_running_loop().time
        self._wall_clock = wall_clock
        self.offset_s = wall_clock() - self.steady()

    def now(self) -> float:
        return self.steady() + self.offset_s

    def jump_s(self) -> float:
        """How far the wall clock was set since it was last followed."""
        jump_s = self._wall_clock() - self.now()
        return jump_s if abs(jump_s) >= LEAST_JUMP_S else 0.0

    def follow(self, jump_s: float) -> None:
        self.offset_s += jump_s
