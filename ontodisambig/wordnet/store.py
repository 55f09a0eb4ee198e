"""The index on disk: a folder of plain `.npy` arrays, mapped into memory on first use."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig.errors import WordNetError

INDEX_FOLDER = Path(__file__).parent / "data"


class Strings:
    """A list of strings in one block of bytes."""

    def __init__(self, table: Ragged) -> None:
        # Memory views index several times as fast as NumPy arrays.
        self._bounds = table.bounds.data
        self._bytes = table.values.data

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def __getitem__(self, number: int) -> str:
        return str(self._bytes[self._bounds[number] : self._bounds[number + 1]], "utf-8")

    def __iter__(self) -> Iterator[str]:
        block = bytes(self._bytes)
        return (block[start:end].decode() for start, end in pairwise(self._bounds))


class Dictionary(Strings):
    """Distinct strings with an open-addressing hash table over them."""

    def __init__(self, table: Ragged, slots: Ints) -> None:
        super().__init__(table)
        self._slots = slots.data
        self._mask = len(slots) - 1

    def find(self, text: str) -> int:
        """Return the string's number, or -1."""
        wanted = text.encode("utf-8", "replace")
        slot = crc32(wanted) & self._mask
        while (number := self._slots[slot]) >= 0:
            if self._bytes[self._bounds[number] : self._bounds[number + 1]] == wanted:
                break
            slot = (slot + 1) & self._mask
        return number


class Store:
    """Reads and writes the named tables of one index folder."""

    def __init__(self, folder: Path = INDEX_FOLDER) -> None:
        self._folder = folder

    def array(self, name: str) -> NDArray[Any]:
        """Map one array."""
        try:
            return np.asarray(np.load(self._folder / f"{name}.npy", mmap_mode="r"))
        except (OSError, ValueError, EOFError) as error:
            raise WordNetError(
                f"the WordNet index in {self._folder} is missing or damaged; "
                "install the package again with pip, which builds it"
            ) from error

    def ragged(self, name: str) -> Ragged:
        """Map one table of rows."""
        return Ragged(self.array(f"{name}.bounds"), self.array(name))

    def strings(self, name: str) -> Strings:
        """Map one list of strings."""
        return Strings(self.ragged(name))

    def dictionary(self, name: str) -> Dictionary:
        """Map one searchable list of strings."""
        return Dictionary(self.ragged(name), self.array(f"{name}.slots"))

    def put_array(self, name: str, values: Any, dtype: type | None = None) -> None:
        """Write one array."""
        np.save(self._folder / f"{name}.npy", np.asarray(values, dtype=dtype))

    def put_ragged(self, name: str, table: Ragged, dtype: type = np.int32) -> None:
        """Write one table of rows."""
        self.put_array(f"{name}.bounds", table.bounds, np.int32)
        self.put_array(name, table.values, dtype)

    def put_strings(self, name: str, strings: Sequence[str]) -> None:
        """Write one list of strings."""
        self.put_ragged(name, Ragged.from_rows(text.encode() for text in strings), np.uint8)

    def put_dictionary(self, name: str, strings: Sequence[str]) -> None:
        """Write one list of distinct strings with its hash table."""
        slots = [-1] * (1 << (len(strings) * 3 // 2).bit_length())
        for number, text in enumerate(strings):
            slot = crc32(text.encode()) % len(slots)
            while slots[slot] >= 0:
                slot = (slot + 1) % len(slots)
            slots[slot] = number
        self.put_strings(name, strings)
        self.put_array(f"{name}.slots", slots, np.int32)
