"""Aligns two ontologies, with the senses of their names as one signal among several."""

from ontodisambig.matching.checking import check_alignment
from ontodisambig.matching.matcher import match

__all__ = ["check_alignment", "match"]
