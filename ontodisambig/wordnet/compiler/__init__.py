"""Compiles Princeton's files into the index. It runs in the build, never at run time."""
