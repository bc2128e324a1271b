from lakelm.compat.ipex_llm.utils.common.log4Error import invalidInputError

__all__ = ["invalidInputError"]
