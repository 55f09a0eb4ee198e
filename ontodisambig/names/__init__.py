"""From labels and IRIs to names: words, compounds, heads and the senses each could have."""

from ontodisambig.names.model import Kind, Name, Word
from ontodisambig.names.reader import NameReader
from ontodisambig.names.tokens import local_name, tokenise

__all__ = ["Kind", "Name", "NameReader", "Word", "local_name", "tokenise"]
