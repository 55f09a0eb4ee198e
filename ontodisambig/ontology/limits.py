"""Bounds on input, all far above real ontologies. docs/reading.md lists them."""

MAX_BYTES = 2 * 1024**3
"""Of one file, after decompression."""
MAX_NESTING = 100
"""Of class expressions and of quoted triples."""
MAX_JSON_NESTING = 500
MAX_XML_NESTING = 2048
"""Set by libxml2, as is the bound on entity expansion."""
MAX_NAME_LENGTH = 10_000
"""Characters in an entity's IRI or label."""


def too_deep(limit: int) -> str:
    """Return the cause and remedy for input nested past `limit`."""
    return f"is nested deeper than the limit of {limit} levels; flatten it or name its inner parts"


def too_long(iri: str) -> str:
    """Return the cause and remedy for an entity whose IRI or label is past the limit."""
    limit = f"the limit of {MAX_NAME_LENGTH:,} characters"
    return f"the name of {iri[:100]} is longer than {limit}; shorten its label or IRI"
