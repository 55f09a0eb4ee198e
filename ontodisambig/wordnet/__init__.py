"""Princeton WordNet 3.0, read from the memory-mapped index that the build compiles."""

from ontodisambig.wordnet.database import WordNet, load_wordnet, lookup
from ontodisambig.wordnet.sense import Sense

__all__ = ["Sense", "WordNet", "load_wordnet", "lookup"]
