"""Searching local text with SQLite's FTS5."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, Self

from ontodisambig._util.files import Output, PathLike, read_text
from ontodisambig._util.lazy import lazy
from ontodisambig.errors import FileError
from ontodisambig.measures.web.search import MAX_SNIPPETS, conjunction
from ontodisambig.wordnet import WordNet, load_wordnet

_APPLICATION_ID = int.from_bytes(b"odix")
_VERSION = 1
_TEXT_ENDINGS = (".txt", ".text", ".md", ".rst")
_BLANK_LINES = re.compile(r"(?:\r?\n|\r(?!\n))\s*[\r\n]")
_REMEDY = "make one with `ontodisambig corpus index`"


class Corpus:
    """A full-text index. Words match whatever their case and accents."""

    threshold = 0

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._database = database
        self.name = name

    @classmethod
    def of_documents(cls, documents: Iterable[str], name: str = "the corpus") -> Self:
        """Index documents in a temporary database, which spills to disk when it is large."""
        database = sqlite3.connect("", check_same_thread=False)
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {_VERSION}")
        with database:
            database.execute("CREATE VIRTUAL TABLE documents USING fts5(text)")
            database.executemany("INSERT INTO documents VALUES (?)", zip(documents))
        return cls(database, name)

    @classmethod
    def of_glosses(cls, wordnet: WordNet | None = None) -> Self:
        """Index WordNet: each synset's words and gloss are one document."""
        wordnet = load_wordnet() if wordnet is None else wordnet
        synsets = map(wordnet.synset, range(len(wordnet)))
        documents = (f"{', '.join(each.lemmas)}: {each.gloss}" for each in synsets)
        return cls.of_documents(documents, "WordNet's glosses")

    @classmethod
    def of_folder(cls, folder: PathLike) -> Self:
        """Index the text files in and below a folder. Each paragraph is one document."""
        corpus = cls.of_documents(_paragraphs(folder), str(folder))
        if not corpus.size:
            endings = ", ".join(_TEXT_ENDINGS)
            raise FileError(folder, f"holds no text; give a folder with {endings} files")
        return corpus

    @classmethod
    def open(cls, path: PathLike) -> Self:
        """Open a saved index for reading, or index a folder on the spot."""
        if Path(path).is_dir():
            return cls.of_folder(path)
        address = f"{Path(path).resolve().as_uri()}?mode=ro"
        try:
            database = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise FileError(path, "cannot be read; check the path") from error
        corpus = cls(database, str(path))
        if corpus._column("PRAGMA application_id") != [_APPLICATION_ID]:
            raise FileError(path, f"is not a corpus index; {_REMEDY}")
        if corpus._column("PRAGMA user_version")[0] > _VERSION:
            raise FileError(path, "was written by a later release; upgrade ontodisambig")
        return corpus

    def save(self, path: PathLike | Output, *, force: bool = False) -> None:
        """Write the index. Without `force`, raises `OverwriteError` rather than lose a file."""
        output = Output.of(path, force=force)
        with output.writer("corpus index") as stream:
            if not Path(str(stream.name)).is_file():
                raise FileError(output.path, "cannot hold an index; name an ordinary file")
            try:
                with closing(sqlite3.connect(stream.name)) as draft:
                    draft.execute("PRAGMA journal_mode = OFF")
                    self._database.backup(draft)
            except sqlite3.Error as error:
                cause = f"cannot be written ({error}); check the path"
                raise FileError(output.path, cause) from error

    @lazy
    def size(self) -> int:
        """The number of documents."""
        return int(self._column("SELECT coalesce(max(rowid), 0) FROM documents")[0])

    def count(self, *phrases: str) -> int:
        """Return the number of documents that hold all the phrases."""
        query = "SELECT count(*) FROM documents WHERE documents MATCH ?"
        return int(self._column(query, conjunction(*phrases))[0])

    def snippets(self, first: str, second: str) -> list[str]:
        """Return the best-ranked documents that hold both phrases."""
        query = "SELECT text FROM documents WHERE documents MATCH ? ORDER BY rank, rowid LIMIT ?"
        return self._column(query, conjunction(first, second), MAX_SNIPPETS)

    def _column(self, query: str, *parameters: object) -> list[Any]:
        try:
            with closing(self._database.execute(query, parameters)) as rows:
                return [value for (value,) in rows]
        except sqlite3.DatabaseError as error:
            raise FileError(self.name, f"is not a corpus index ({error}); {_REMEDY}") from error


def text_files(folder: PathLike) -> Iterator[Path]:
    """Yield the text files in and below a folder, apart from hidden ones."""
    for path in sorted(Path(folder).rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _TEXT_ENDINGS and path.is_file() and not hidden:
            yield path


def _paragraphs(folder: PathLike) -> Iterator[str]:
    for path in text_files(folder):
        paragraphs = (" ".join(text.split()) for text in _BLANK_LINES.split(read_text(path)))
        yield from filter(None, paragraphs)
