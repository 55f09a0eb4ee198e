"""What the measures raise, beside the package's errors for files and unknown names."""

from ontodisambig.errors import Error


class MeasureError(Error, ValueError):
    """A measure or option does not exist, or does not apply to what is compared."""


class SearchError(Error):
    """A search service cannot be reached, or refuses a request."""


class InexactCountError(SearchError):
    """A search service gives only an estimate of a count, from which no score follows."""
