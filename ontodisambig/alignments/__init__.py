"""Mappings between two ontologies, and the files that hold them."""

from ontodisambig.alignments.model import Alignment, Mapping
from ontodisambig.alignments.relations import BROADER, EQUIVALENT, NARROWER

__all__ = ["BROADER", "EQUIVALENT", "NARROWER", "Alignment", "Mapping"]
