"""Facts that are worked out once, though rules on two threads may ask at the same moment."""

from collections.abc import Callable
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    once = cached_property
else:

    class once(cached_property):  # noqa: N801
        """A `cached_property` with the lock that it lost in Python 3.12."""

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            super().__init__(compute)
            self._computing = RLock()

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            with self._computing:
                return super().__get__(instance, owner)
