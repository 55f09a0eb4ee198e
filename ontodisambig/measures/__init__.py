"""Similarity between words, senses and classes. The measures on search counts are in `web`."""

from ontodisambig.errors import MeasureError, SearchError
from ontodisambig.measures.catalog import MEASURES
from ontodisambig.measures.graph import GraphConcepts
from ontodisambig.measures.pairs import Measure, Pairs, Scores
from ontodisambig.measures.scorer import Similarity, similarities, similarity
from ontodisambig.measures.synsets import WordNetConcepts, dbpedia_yago_iri, sense_of_yago, yago_iri

__all__ = [
    "MEASURES",
    "GraphConcepts",
    "Measure",
    "MeasureError",
    "Pairs",
    "Scores",
    "SearchError",
    "Similarity",
    "WordNetConcepts",
    "dbpedia_yago_iri",
    "sense_of_yago",
    "similarities",
    "similarity",
    "yago_iri",
]
