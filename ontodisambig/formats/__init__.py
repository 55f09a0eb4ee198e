"""One writer for each format. A writer takes a result and yields pieces of text."""
