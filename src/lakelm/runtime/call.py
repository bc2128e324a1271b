"""A request that outlives its worker: after a device's fault it goes on in the next, from where it was."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from lakelm.engine.messages import Delta, LogitsRequest, Request
from lakelm.engine.results import Result
from lakelm.errors import Error
from lakelm.worker.client import Pending, Sink, WorkerClient
from lakelm.worker.protocol import GENERATING, Answer, Cancel, Message

if TYPE_CHECKING:
    from lakelm.arrays import Floats


class Call(Pending[Result]):
    def __init__(
        self,
        request: Request,
        sink: Sink | None,
        successor: Callable[[WorkerClient, int], WorkerClient | None],
    ) -> None:
        """A `sink` takes the events on another thread, and must not block.

        `successor` gives the worker that takes over from a lost one, for so many tokens, if there is any.
        """
        super().__init__(GENERATING, sink)
        if request.params.do_sample and request.params.seed is None:
            request = replace(request, params=replace(request.params, seed=secrets.randbits(64)))
        self._request, self._successor = request, successor
        self._deltas: list[Delta] = []
        self._sent: tuple[WorkerClient, int] | None = None
        self._cancelled = self._asked = False

    def __iter__(self) -> Iterator[Delta | LogitsRequest | Result]:
        """LogitsRequests come only if the request asks for them. The Result is last."""
        return cast("Iterator[Delta | LogitsRequest | Result]", self.events())

    def start(self, worker: WorkerClient) -> None:
        self._sent = worker, (key := worker.new_key())
        worker.submit(key, replace(self._request, resumed=self._written()), self._take)
        if self._cancelled:
            worker.send(Cancel(key))

    def cancel(self) -> None:
        self._cancelled = True
        self._send(Cancel)

    def answer(self, scores: "Floats | None") -> None:
        """Reply to a LogitsRequest."""
        self._send(lambda key: Answer(key, scores))

    def _send(self, message: Callable[[int], Message]) -> None:
        if self._sent:
            worker, key = self._sent
            worker.send(message(key))

    def _take(self, event: object) -> None:
        assert self._sent
        if isinstance(event, Delta):
            self._deltas.append(event)
        # A script's logits processors have state of their own, and cannot be asked a second time.
        self._asked |= isinstance(event, LogitsRequest)
        if isinstance(event, Error) and self._sent[0].ended and not self._asked:
            with suppress(RuntimeError):  # Python is ending
                return threading.Thread(target=self._resume, args=(self._sent[0], event), daemon=True).start()
        self.deliver(event)

    def _resume(self, lost: WorkerClient, error: Error) -> None:
        tokens = len(self._request.prompt) + max((len(delta.token_ids) for delta in self._written()), default=0)
        try:
            if worker := self._successor(lost, tokens):
                return self.start(worker)
        except Error as failure:
            error = copy(failure)
        except BaseException:
            self.deliver(error)
            raise
        self.deliver(error)

    def _written(self) -> tuple[Delta, ...]:
        """Each answer so far, as one delta. Beams have none before their end, and so start again."""
        answers: dict[int, list[Delta]] = {}
        for delta in self._deltas:
            answers.setdefault(delta.index, []).append(delta)
        return tuple(
            replace(
                deltas[-1],
                text="".join(delta.text for delta in deltas),
                token_ids=[token for delta in deltas for token in delta.token_ids],
                logprobs=[logprob for delta in deltas for logprob in delta.logprobs],
            )
            for deltas in answers.values()
        )
