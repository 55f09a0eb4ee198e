"""Joins template, style, scripts and data into one file."""

import hashlib
import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any

import numpy as np

from ontodisambig._util.arrays import Ints

# One module, in which each script uses only those before it. `keeper` is `served` or `stored`.
_SCRIPTS = "dom data pins {keeper} list tree queue chart picture reasons finder detail actions main"
_BLANK = re.compile(r"\{\{(\w+)\}\}")


def page(content: Mapping[str, Any], *, is_live: bool = False) -> Iterator[str]:
    """Yield the page in pieces. Only a live one may call its server."""
    data, columns = packed(content)
    names = _SCRIPTS.format(keeper="served" if is_live else "stored").split()
    script = "\n".join(_asset(f"{name}.js") for name in names)
    fillings = {
        "style": _asset("page.css"),
        "script": script,
        "script_hash": b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "server": "self" if is_live else "none",
        # Without a `<`, no label can end the element that holds the data.
        "data": data.replace("<", "\\u003c"),
        "columns": columns,
    }
    for at, piece in enumerate(_BLANK.split(_asset("page.html"))):
        yield fillings[piece] if at % 2 else piece


def packed(content: Mapping[str, Any]) -> tuple[str, str]:
    """Return one line of JSON, and one of Base64 for the arrays of integers in `content`."""
    columns = _Columns()
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":"), default=columns.add)
    return data, columns.packed()


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


class _Columns:
    """Gathers arrays into one deflated block, each in the narrowest type that holds it."""

    def __init__(self) -> None:
        self._deflater = zlib.compressobj(level=1)
        self._chunks: list[bytes] = []
        self._size = 0

    def add(self, values: Ints) -> dict[str, int]:
        """Take in an array, and return what stands for it in the JSON."""
        largest = int(np.abs(values).max(initial=0))
        width = 1 if largest < 1 << 7 else 2 if largest < 1 << 15 else 4
        # A typed array in the browser must start at a multiple of its width.
        data = bytes(-self._size % width) + values.astype(f"<i{width}").tobytes()
        self._chunks.append(self._deflater.compress(data))
        self._size += len(data)
        return {"byteOffset": self._size - width * len(values), "width": width, "size": len(values)}

    def packed(self) -> str:
        """Return the block in Base64."""
        return b64encode(b"".join([*self._chunks, self._deflater.flush()])).decode()
