"""Defaults that the command shows in its help, which must not wait for the library's imports."""

MIN_CONFIDENCE = 0.9
