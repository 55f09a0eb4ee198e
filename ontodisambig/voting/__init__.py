"""From votes to a winner and a confidence for every word."""
