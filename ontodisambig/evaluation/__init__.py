"""Scores senses, alignments and similarities against reference answers."""
