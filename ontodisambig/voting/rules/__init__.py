"""Rules turn evidence into votes. `weights.py` lists them all, with their weight in each method."""
