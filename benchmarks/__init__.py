"""The scripts behind every quoted figure. Run them as `python -m benchmarks.NAME DATA`."""
