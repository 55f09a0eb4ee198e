"""Searching a wiki through the MediaWiki Action API, one request at a time, with a cache."""

import hashlib
import html
import json
import os
import re
import string
import sys
import time
from collections.abc import Callable, Mapping
from email.message import Message
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPException
from pathlib import Path
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

from ontodisambig import __version__
from ontodisambig._util.files import PathLike, atomic_writer
from ontodisambig._util.lazy import lazy
from ontodisambig.errors import FileError, InexactCountError, SearchError
from ontodisambig.measures.web.search import MAX_SNIPPETS, conjunction

_ADDRESS = re.compile(r"https?://[^\s/?#@]+(/[^\s?#]*)?", re.IGNORECASE)
_TAGS = re.compile(r"<[^>]*>")
_PARTIAL = re.compile(r"timed[ -]?out|partial|incomplete", re.IGNORECASE)
_PAGE_SIZE = 50
_ATTEMPTS = 5
_BUSY_STATUSES = (429, 502, 503, 504)
_BUSY_CODES = ("maxlag", "ratelimited", "cirrussearch-too-busy-error")
_FIRST_WAIT_SECONDS = 5
_LONGEST_WAIT_SECONDS = 300
_TIMEOUT_SECONDS = 60
_CACHE_SECONDS = 30 * 24 * 3600
_REMEDY = "give the address of the wiki's api.php"
_WHEN_REFUSED = (
    "it may want to know who is asking, so give your e-mail address or page with --contact; "
    "if you did, ask its operators for access"
)

Value = TypeVar("Value")


class MediaWiki:
    """The wiki whose `api.php` is at `url`. Answers are kept for 30 days in the folder `cache`.

    Wikimedia asks for a `contact` (an address or a page), which is sent in the User-Agent.
    """

    threshold = 5

    def __init__(self, url: str, cache: PathLike | None = None, contact: str = "") -> None:
        if not _ADDRESS.fullmatch(url):
            raise SearchError(f"{url!r} is not a plain http or https address; {_REMEDY}")
        self.name = url
        self._cache = Path(cache) if cache is not None else _default_cache()
        self._agent = _user_agent(contact)

    @lazy
    def size(self) -> int:
        """The number of articles."""
        query = {"meta": "siteinfo", "siprop": "statistics"}
        return self._ask(query, lambda answer: int(answer["query"]["statistics"]["articles"]))

    def count(self, *phrases: str) -> int:
        """Return the number of articles that hold all the phrases.

        Raises `InexactCountError` if the wiki only estimates it.
        """

        def exact(answer: Any) -> int:
            found = answer["query"]["searchinfo"]
            if found.get("approximate_totalhits", False) is not False:
                cause = f"{self.name} only estimates its hits for {conjunction(*phrases)}"
                raise InexactCountError(f"{cause}; use a corpus of your own for these words")
            return int(found["totalhits"])

        query = _search(phrases) | {"srinfo": "totalhits", "srprop": "", "srlimit": 1}
        return self._ask(query, exact)

    def snippets(self, first: str, second: str) -> list[str]:
        """Return the snippets of the best-ranked articles that hold both phrases."""
        query = _search((first, second)) | {"srprop": "snippet", "srlimit": _PAGE_SIZE}
        found: list[str] = []
        continuation: dict[str, Any] = {}
        for _ in range(MAX_SNIPPETS):
            page, continuation = self._ask(query | continuation, _page_of_snippets)
            found += page
            if not continuation or len(found) >= MAX_SNIPPETS:
                break
        return found[:MAX_SNIPPETS]

    def _ask(self, query: Mapping[str, object], read: Callable[[Any], Value]) -> Value:
        fixed = {"action": "query", "format": "json", "formatversion": 2, "maxlag": 5}
        url = f"{self.name}?{urlencode({**query, **fixed})}"
        entry = self._cache / f"{hashlib.sha256(url.encode()).hexdigest()}.json"
        try:
            if time.time() - entry.stat().st_mtime < _CACHE_SECONDS:
                cached = json.loads(entry.read_bytes())
                if not _is_partial(cached):
                    return read(cached)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, InexactCountError):
            pass  # Not cached, or of no use: ask again.
        try:
            answer = self._answer(url)
            value = read(answer)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise SearchError(f"{self.name} gave no MediaWiki search result; {_REMEDY}") from error
        try:
            self._cache.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot hold the cache ({error.strerror}); choose another folder"
            raise FileError(self._cache, cause) from error
        with atomic_writer(entry) as stream:
            stream.write(json.dumps(answer).encode())
        return value

    def _answer(self, url: str) -> Any:
        """Request `url`, waiting and trying again while the server is busy or runs out of time."""
        for attempt in range(_ATTEMPTS):
            headers, body = self._request(url)
            if body is not None:
                answer = json.loads(body)
                error = answer.get("error")
                if error is None and not _is_partial(answer):
                    return answer
                if error is not None and error["code"] not in _BUSY_CODES:
                    detail = f"{error['code']}: {error.get('info', '')}"
                    raise SearchError(f"{self.name} refused the search ({detail})")
            wait = _retry_after(headers, default=_FIRST_WAIT_SECONDS * 2**attempt)
            if wait > _LONGEST_WAIT_SECONDS or attempt == _ATTEMPTS - 1:
                break
            time.sleep(wait)
        cause = f"{self.name} is busy, or its search timed out"
        raise SearchError(f"{cause}; try again later (its answers so far are cached)")

    def _request(self, url: str) -> tuple[Message, bytes | None]:
        try:
            request = Request(url, headers={"User-Agent": self._agent})
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
                return response.headers, response.read()
        except HTTPError as error:
            with error:
                if error.code in _BUSY_STATUSES:
                    return error.headers, None
            remedy = _WHEN_REFUSED if error.code in (401, 403) else _REMEDY
            raise SearchError(f"{self.name} answered HTTP {error.code}; {remedy}") from error
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise SearchError(f"{self.name} cannot be reached ({cause}); check it") from error


def _user_agent(contact: str) -> str:
    """Follow Wikimedia's form: `client/version (contact) library/version`."""
    # A header holds printable ASCII alone.
    plain = quote(" ".join(contact.split()), safe=string.punctuation + " ", errors="replace")
    comment = f" ({plain})" if plain else ""
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return f"ontodisambig/{__version__}{comment} Python-urllib/{python}"


def _is_partial(answer: Any) -> bool:
    """A search that runs out of time gives what it has, and says so only in a warning."""
    return bool(_PARTIAL.search(json.dumps(answer.get("warnings", ""))))


def _default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ontodisambig")


def _search(phrases: tuple[str, ...]) -> dict[str, object]:
    return {"list": "search", "srwhat": "text", "srsearch": conjunction(*phrases)}


def _page_of_snippets(answer: Any) -> tuple[list[str], dict[str, Any]]:
    snippets = [html.unescape(_TAGS.sub("", hit["snippet"])) for hit in answer["query"]["search"]]
    return snippets, dict(answer.get("continue", {}))


def _retry_after(headers: Message, default: float) -> float:
    """Read the Retry-After header, which holds seconds or a date."""
    asked = headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return int(asked)
    date = parsedate_tz(asked)
    return max(mktime_tz(date) - time.time(), 0) if date else default
