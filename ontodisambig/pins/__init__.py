"""Pins: a person's corrections, which the vote must respect and learns from."""

from ontodisambig.pins.model import Pin
from ontodisambig.pins.reader import PinSource, read_pins

__all__ = ["Pin", "PinSource", "read_pins"]
