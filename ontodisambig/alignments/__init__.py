"""Mappings between two ontologies, and the files that hold them."""

from ontodisambig.alignments.model import BROADER, EQUIVALENT, NARROWER, Alignment, Mapping

__all__ = ["BROADER", "EQUIVALENT", "NARROWER", "Alignment", "Mapping"]
