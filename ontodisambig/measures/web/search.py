"""What the web measures need from a search engine."""

from typing import Protocol

MAX_SNIPPETS = 100


class Search(Protocol):
    """A collection of documents that can be searched for phrases."""

    name: str
    """What to call the collection in messages."""
    threshold: int
    """Up to this many documents can hold two words by accident."""

    @property
    def size(self) -> int:
        """The number of documents."""

    def count(self, *phrases: str) -> int:
        """Return the number of documents that hold all the phrases."""

    def snippets(self, first: str, second: str) -> list[str]:
        """Return plain text from up to `MAX_SNIPPETS` documents that hold both phrases."""


def conjunction(*phrases: str) -> str:
    """Return a query for all the phrases, with none of their text read as search syntax.

    >>> conjunction("hot_dog", 'bun" OR')
    '"bun or" "hot dog"'
    """
    plain = ("".join(c if c.isalnum() else " " for c in phrase.lower()) for phrase in phrases)
    return " ".join(sorted({'"' + " ".join(phrase.split()) + '"' for phrase in plain}))
