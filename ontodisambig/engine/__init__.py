"""From an ontology to the facts that rules vote on. Nothing here has a weight."""
