"""What the operating system supplies, and tests replace."""

from collections.abc import Callable

Clock = Callable[[], float]
Entropy = Callable[[int], bytes]
