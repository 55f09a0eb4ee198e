"""The sense guide's tables, and the tools for extending them."""
