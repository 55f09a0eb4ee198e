"""Attributes that are worked out on first use."""

from collections.abc import Callable
from threading import RLock
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")


class lazy(Generic[_T]):  # noqa: N801
    """A `cached_property` without Python 3.11's class-wide lock, on which a forked child hangs."""

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> _T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value


class once(lazy[_T]):  # noqa: N801
    """The same, worked out once though two threads ask. The lock belongs to the instance."""

    def __get__(self, instance: object, owner: type | None = None) -> _T:
        if instance is None:
            return self  # type: ignore[return-value]
        name, values = self._compute.__name__, instance.__dict__
        with values.setdefault(f"lock of {name}", RLock()):
            value: _T = values[name] if name in values else super().__get__(instance)
        return value
