"""Tells which WordNet sense each concept of an OWL ontology means."""
