"""Pins: a person's corrections, which the vote must respect and learns from."""

from ontodisambig.pins.model import Pin
from ontodisambig.pins.reader import PinSource, pin_files, read_pins

__all__ = ["Pin", "PinSource", "pin_files", "read_pins"]
