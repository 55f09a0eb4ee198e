"""Building blocks that know nothing of ontologies or senses."""
