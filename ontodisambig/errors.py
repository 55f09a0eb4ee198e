"""Everything the package raises for bad input. Messages name the place, cause and remedy."""


class Error(Exception):
    """Root of the package's errors."""


class FileError(Error):
    """A file cannot be read or written."""

    def __init__(self, source: object, cause: str, line: int | None = None) -> None:
        super().__init__(str(source), cause, line)
        self.source = str(source)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        place = f"{self.source}, line {self.line}" if self.line else self.source
        return f"{place}: {self.cause}"


class OntologyError(FileError):
    """A file or object is not an ontology that can be read."""


class TableError(FileError):
    """A table (pins, word pairs, gold senses) has a row or header that cannot be used."""


class OverwriteError(FileError):
    """Writing a file would lose what it holds, so it was left as it is."""


class WordNetError(Error):
    """The compiled WordNet index is missing or damaged."""


class NotFoundError(Error, KeyError):
    """A name does not identify exactly one thing."""

    def __str__(self) -> str:
        # KeyError would put quotes around the message.
        return str(self.args[0])


class UnknownWordError(NotFoundError):
    """WordNet has no such word or sense."""


class UnknownConceptError(NotFoundError):
    """The ontology has no concept of that name, or has several."""


class MeasureError(Error, ValueError):
    """A measure or option does not exist, or does not apply to what is compared."""


class SearchError(Error):
    """A search service cannot be reached, or refuses a request."""


class InexactCountError(SearchError):
    """A search service gives only an estimate of a count, from which no score follows."""
