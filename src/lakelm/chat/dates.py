"""The date that a chat template is told, which stays the same for as long as a chat goes on.

Some templates write today's date into their first lines. If it changed at midnight, a running chat would lose its
whole cached prefix.
"""

import threading
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from typing import NamedTuple

from lakelm.chat.messages import Message
from lakelm.system.files import short_digest

#: A chat that is taken up again after a longer pause is told the new date.
_LONGEST_PAUSE = timedelta(hours=6)
_MAX_REQUESTS = 4096


class _Seen(NamedTuple):
    """When a request came, and when its chat began."""

    at: datetime
    began: datetime


class ChatDates:
    """Remembers when recent chats began. It keeps only digests of their messages. Many threads may use it at once."""

    def __init__(self) -> None:
        #: The requests by the digest of their messages, oldest first.
        self._requests: dict[str, _Seen] = {}
        self._lock = threading.Lock()

    def began(self, messages: Sequence[Message], now: datetime) -> datetime:
        """Return when the chat began: `now`, unless these messages add to those of a recent request."""
        # Clients send answers back in changed forms, so those do not count.
        asked = ((m.role, m.content) for m in messages if m.role != "assistant" and isinstance(m.content, str))
        *earlier, own = accumulate(asked, short_digest, initial="")
        with self._lock:
            seen = (self._requests[digest] for digest in reversed(earlier) if digest in self._requests)
            began = next((last.began for last in seen if abs(now - last.at) <= _LONGEST_PAUSE), now)
            self._requests.pop(own, None)
            self._requests[own] = _Seen(now, began)
            if len(self._requests) > _MAX_REQUESTS:
                del self._requests[next(iter(self._requests))]
        return began


#: All models share one, so that a chat keeps its date when a server unloads its model and loads it again.
CHAT_DATES = ChatDates()
