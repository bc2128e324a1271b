"""What language models and embedding models have in common, once they are loaded."""

import weakref
from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar, TypeVar

from lakelm.runtime.options import LoadOptions
from lakelm.runtime.session import Session
from lakelm.worker.slot import WorkerSlot

L = TypeVar("L", bound="Loaded")


class Loaded:
    embeds: ClassVar[bool] = False

    def __init__(self, session: Session) -> None:
        self.session = session
        self._close_session = weakref.finalize(self, session.close)

    def close(self) -> None:
        """Free the worker. That also happens when this object is collected."""
        self._close_session()

    @classmethod
    def open(cls: type[L], options: LoadOptions, slot: WorkerSlot | None = None, *, isolate: bool = True) -> L:
        """`slot` is given by a caller that started the worker before its own imports."""
        return open_model(options, cls.embeds, cls, slot or WorkerSlot(isolate=isolate))

    @property
    def backend(self) -> str:
        return self.session.backend

    @property
    def device(self) -> str:
        return self.session.placement.target.device

    @property
    def weights(self) -> str:
        return self.session.model.manifest.weights

    @property
    def context(self) -> int:
        return self.session.placement.context

    @property
    def source(self) -> str:
        return self.session.model.manifest.source

    def health(self) -> str:
        """At once: "ok", or what is wrong."""
        return self.session.health()


def open_model(
    options: LoadOptions, embeds: bool | None, kind: Callable[[Session], L], slot: WorkerSlot | None = None
) -> L:
    """With `embeds` None, the model may be of either kind."""
    session = Session(slot or WorkerSlot(isolate=True))
    try:
        session.open(replace(options, recipe=replace(options.recipe, embeds=embeds)))
        loaded = kind(session)  # reads the tokenizer and the template while the worker loads
        session.ready()
    except BaseException:
        session.close()
        raise
    return loaded
