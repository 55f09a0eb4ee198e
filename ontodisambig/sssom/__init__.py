"""SSSOM files, read and written here alone: their header, rows and prefixes."""
