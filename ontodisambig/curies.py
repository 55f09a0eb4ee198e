"""The prefixes that an SSSOM file declares, for reading it as pins or as an alignment."""

import json
import re

# An indented `prefix: IRI` line of the YAML header; a spreadsheet may quote it and pad it.
_PREFIX_LINE = re.compile(
    r"""["\s]* \#\s{2,} ["']*(?P<prefix>[\w.-]+)["']* :\s+
    (?: "+ (?P<quoted> (?: [^"\\\x00-\x1f] | \\["\\/bfnrt] | \\u[0-9a-fA-F]{4} )+ ) "
      | (?P<plain> \S+ ) )""",
    re.VERBOSE,
)


def declared_prefixes(text: str) -> dict[str, str]:
    """Return the `curie_map` in the header of a file's text."""
    lines = filter(None, map(_PREFIX_LINE.match, text.splitlines()))
    return {
        prefix: json.loads(f'"{quoted}"') if quoted else plain.strip("\"',;|")
        for prefix, quoted, plain in (line.groups() for line in lines)
    }
