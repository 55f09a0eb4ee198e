"""The formats of `senses`. A writer takes a result and yields pieces of text."""
