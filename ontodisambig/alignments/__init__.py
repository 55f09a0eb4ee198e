"""Mappings between two ontologies, and the files that hold them."""

from ontodisambig.alignments.alignment import Alignment
from ontodisambig.alignments.model import Mapping
from ontodisambig.alignments.relations import BROADER, EQUIVALENT, NARROWER

__all__ = ["BROADER", "EQUIVALENT", "NARROWER", "Alignment", "Mapping"]
