"""The page on which a person checks the senses and corrects them."""

import sys
from types import ModuleType

from ontodisambig.review.reviewer import review

__all__ = ["review"]


class _CallableModule(ModuleType):
    """The package hides its function's name, so `ontodisambig.review(...)` calls the function."""

    __call__ = staticmethod(review)


sys.modules[__name__].__class__ = _CallableModule
