"""Short names for the namespaces of any set of IRIs."""

import re
from collections.abc import Iterable, Mapping
from itertools import count

_OBO_ID = re.compile(r"(http://purl\.obolibrary\.org/obo/([A-Za-z][A-Za-z0-9]*)_)\d+")
# The last separator that a letter or digit follows: some readers want no other start of an id.
_NAMESPACE = re.compile(r".*[#/:=](?=[A-Za-z0-9_])", re.DOTALL)
_UP_TO_UNFIT = re.compile(r".*(?:[^A-Za-z0-9._~!$&'()*+,;=@/?%-]|%(?![0-9A-Fa-f]{2}))", re.DOTALL)
_FILE_ENDING = re.compile(r"\.(?:owl|rdf|rdfs|ttl|xml|obo)\b")
_WORD = re.compile(r"[a-z][a-z0-9_]+")
# Prefixes that would be read as a URI scheme.
_SCHEMES = frozenset("file ftp http https mailto tag urn".split())


class Prefixes:
    """Gives each namespace one prefix, taken from its last word. `known` ones keep theirs."""

    def __init__(self, iris: Iterable[str], known: Mapping[str, str]) -> None:
        self._namespace_of = {iri: _namespace(iri) for iri in set(iris)}
        self._prefix_of = {namespace: prefix for prefix, namespace in known.items()}
        taken = {prefix.lower() for prefix in known} | _SCHEMES
        numbers: dict[str, count[int]] = {}
        namespaces = sorted(set(self._namespace_of.values()))
        for namespace in (each for each in namespaces if each not in self._prefix_of):
            prefix = base = _suggestion(namespace)
            while prefix.lower() in taken:
                prefix = f"{base}{next(numbers.setdefault(base, count(2)))}"
            taken.add(prefix.lower())
            self._prefix_of[namespace] = prefix
        self.used = dict(sorted((self._prefix_of[each], each) for each in namespaces))
        """The namespace of each prefix that the IRIs need, sorted by prefix."""

    def curie(self, iri: str) -> str:
        """Shorten one of the IRIs."""
        namespace = self._namespace_of[iri]
        return f"{self._prefix_of[namespace]}:{iri[len(namespace) :]}"


def _namespace(iri: str) -> str:
    if found := _OBO_ID.fullmatch(iri):
        return found[1]
    found = _NAMESPACE.match(iri)
    after_path = found.end() if found and not found[0].endswith("://") else len(iri)
    start = iri.rfind("#") + 1 or after_path
    # What a URI cannot hold, such as the é of Café, goes into the namespace: sssom-py drops the
    # row otherwise, and escaping it would name another resource.
    unfit = _UP_TO_UNFIT.match(iri, start)
    return iri[: unfit.end() if unfit else start]


def _suggestion(namespace: str) -> str:
    if found := _OBO_ID.fullmatch(namespace + "0"):
        return found[2]
    host, path = re.split(r"/|$", namespace.lower().rpartition("://")[2], maxsplit=1)
    in_host = [word for word in _WORD.findall(host) if word != "www" and word not in _SCHEMES]
    in_path = _WORD.findall(_FILE_ENDING.sub("", path))
    return str((in_path[-1:] or in_host or ["ns"])[0])
