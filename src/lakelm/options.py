"""The types of `Model.generate`'s keyword options."""

from lakelm.chat.messages import Effort
from lakelm.chat.options import Options, PromptOptions

__all__ = ["Effort", "Options", "PromptOptions"]
