"""Which models are in memory. They are loaded on demand, one at a time, and unloaded when idle or in the way."""

import asyncio
import math
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, takewhile

from lakelm.feedback import note
from lakelm.runtime.runner import Loaded
from lakelm.server.catalog import Served


@dataclass(eq=False)
class Resident:
    served: Served
    model: Loaded
    #: Bytes that it may come to take.
    memory: int
    #: Seconds that it stays once it is idle.
    keep_alive: float
    users: int = 0
    #: When it was last given out, as a count.
    turn: int = 0
    #: While it is idle, and will not stay for ever.
    timer: asyncio.TimerHandle | None = None
    expired: bool = False

    @property
    def seconds_left(self) -> float:
        """Until it is unloaded, if no other request comes."""
        return max(self.timer.when() - asyncio.get_running_loop().time(), 0) if self.timer else self.keep_alive


@dataclass(eq=False)
class _Waiter:
    served: Served
    keep_alive: float | None
    granted: "asyncio.Future[Resident]"


class ModelPool:
    """It belongs to the event loop.

    Models are loaded in the order that they were asked for. One that has to give way takes no newer requests, and is
    unloaded when its last has ended, so a model in use is never unloaded and no request starves.
    """

    def __init__(self, max_loaded: int, keep_alive: float, free_memory: Callable[[], int]) -> None:
        self.residents: dict[str, Resident] = {}
        self._max_loaded, self._keep_alive, self._free_memory = max_loaded, keep_alive, free_memory
        self._budget = 0
        self._waiting: list[_Waiter] = []
        self._pinned = self._changing = False
        self._turns = count(1)

    def pin(self, served: Served, model: Loaded) -> None:
        """Keep the server's only model loaded whatever a request says, until a later version takes its place."""
        self._keep_alive = math.inf
        self.residents[served.name], self._pinned = Resident(served, model, 0, math.inf), True

    async def acquire(self, served: Served, keep_alive: float | None = None) -> Resident:
        """`keep_alive` holds for the model until a later request gives another."""
        self._waiting.append(waiter := _Waiter(served, keep_alive, asyncio.get_running_loop().create_future()))
        self._settle()
        try:
            return await waiter.granted
        except asyncio.CancelledError:
            if not waiter.granted.cancelled() and not waiter.granted.exception():
                self.release(waiter.granted.result())
            self._settle()
            raise

    def release(self, resident: Resident) -> None:
        resident.users -= 1
        self._rest(resident)
        self._settle()

    def unload(self, name: str) -> None:
        """As soon as it is idle."""
        if (resident := self.residents.get(name)) and not self._pinned:
            resident.keep_alive = 0
            self._rest(resident)
            self._settle()

    def turn_away(self, error: Exception, name: str | None = None) -> None:
        """Those who wait for a model, or for any."""
        for waiter in self._waiting:
            if name in (None, waiter.served.name) and not waiter.granted.done():
                waiter.granted.set_exception(error)

    def close(self) -> None:
        for resident in self.residents.values():
            resident.model.close()

    def _settle(self) -> None:
        """Gives out what is loaded, and starts the next change."""
        self._waiting = [waiter for waiter in self._waiting if not waiter.granted.done()]
        earlier = list(takewhile(lambda waiter: self._serving(waiter.served), self._waiting))
        for waiter in earlier:
            self._grant(waiter)
        later = self._waiting[len(earlier) :]
        wanted = later[0].served if later and not self._changing else None
        share = self._share(wanted) if wanted else 0
        # Other programs may have taken memory that the budget counts on. Models then go one by one until it is free.
        lacks_memory = bool(wanted and self.residents and self._free_memory() < min(share, wanted.memory[0]))
        in_the_way = self._in_the_way(wanted, share, at_least_one=lacks_memory) if wanted else []
        for waiter in later:
            if (resident := self._serving(waiter.served)) and resident not in in_the_way:
                self._grant(waiter)
        if wanted and not any(resident.users for resident in in_the_way):
            self._change(in_the_way, None if lacks_memory else wanted, share)
        elif not self._changing and (expired := [one for one in self.residents.values() if one.expired]):
            self._change(expired, None, 0)

    def _serving(self, served: Served) -> Resident | None:
        resident = self.residents.get(served.name)
        return resident if resident and resident.served.version.number >= served.version.number else None

    def _grant(self, waiter: _Waiter) -> None:
        resident = self.residents[waiter.served.name]
        resident.users, resident.turn = resident.users + 1, next(self._turns)
        if waiter.keep_alive is not None and not self._pinned:
            resident.keep_alive = waiter.keep_alive
        self._rest(resident)
        waiter.granted.set_result(resident)

    def _rest(self, resident: Resident) -> None:
        """Starts its idle time afresh."""

        def expire() -> None:
            resident.expired = True
            self._settle()

        if resident.timer:
            resident.timer.cancel()
        resident.timer, resident.expired = None, not resident.users and not resident.keep_alive
        if not resident.users and 0 < resident.keep_alive < math.inf:
            resident.timer = asyncio.get_running_loop().call_later(resident.keep_alive, expire)

    def _share(self, served: Served) -> int:
        """Return a model's part of the budget. It does not depend on what else is loaded, so its context is steady."""
        # The budget is what would be free with no model loaded. A loaded model has taken anything from none of its
        # share (mapped weights count as free, and a KV cache grows later) to all of it, which bounds the budget.
        free = self._free_memory()
        self._budget = min(max(self._budget, free), free + sum(one.memory for one in self.residents.values()))
        least, most = served.memory
        return min(self._budget, max(least, min(most, self._budget // self._max_loaded)))

    def _in_the_way(self, served: Served, share: int, *, at_least_one: bool) -> list[Resident]:
        """Its own outdated self, and then the idle ones before the busy, the least recently used first."""
        staying = sorted(self.residents.values(), key=lambda one: (one.users > 0, not one.expired, one.turn))
        going = [one for one in staying if one.served.name == served.name]
        staying = [one for one in staying if one not in going]
        while staying and (
            (at_least_one and not going)
            or len(staying) >= self._max_loaded
            or sum(one.memory for one in staying) + share > self._budget
        ):
            going.append(staying.pop(0))
        return going

    def _change(self, going: list[Resident], served: Served | None, share: int) -> None:
        loop, outcome = asyncio.get_running_loop(), Future[tuple[Loaded, int] | None]()

        def work() -> None:
            try:
                for resident in going:
                    resident.model.close()
                    note(f"Unloaded {resident.served.name}.")
                outcome.set_result(served.load(None if self._pinned else share) if served else None)
            except Exception as error:
                outcome.set_exception(error)
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(self._changed, served, outcome)

        self._changing = True
        for resident in going:
            if timer := self.residents.pop(resident.served.name).timer:
                timer.cancel()
        # A daemon, since a conversion must not hold up the server's end.
        threading.Thread(target=work, daemon=True).start()

    def _changed(self, served: Served | None, outcome: "Future[tuple[Loaded, int] | None]") -> None:
        self._changing = False
        if isinstance(error := outcome.exception(), Exception):
            if served:
                self.turn_away(error, served.name)
        elif served and (loaded := outcome.result()):
            self.residents[served.name] = resident = Resident(served, *loaded, self._keep_alive, turn=next(self._turns))
            self._rest(resident)
            for waiter in self._waiting:  # all at once, before it can be in another's way
                if self._serving(waiter.served) and not waiter.granted.done():
                    self._grant(waiter)
        self._settle()
