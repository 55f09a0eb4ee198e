"""Bollegala, Matsuo and Ishizuka's measures, from a search engine's counts and snippets."""
