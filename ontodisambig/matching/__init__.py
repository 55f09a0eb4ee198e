"""Aligns two ontologies, with the senses of their names as one signal among several."""

from ontodisambig.matching.checking import check_alignment
from ontodisambig.matching.matcher import explain_match, match

__all__ = ["check_alignment", "explain_match", "match"]
