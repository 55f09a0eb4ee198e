"""WordNet's fixed vocabularies, shared by the compiler and the reader."""

VERSION = "3.0"

# Synsets are numbered through these files in this order, so number + 1 is the ILI number.
POS_FILES = {"a": "adj", "r": "adv", "v": "verb", "n": "noun"}
POS_LETTERS = "".join(POS_FILES)
ADJECTIVE, ADVERB, VERB, NOUN = range(4)

POINTER_SYMBOLS = {
    "@": "hypernym",
    "@i": "instance_hypernym",
    "~": "hyponym",
    "~i": "instance_hyponym",
    "#m": "member_holonym",
    "#s": "substance_holonym",
    "#p": "part_holonym",
    "%m": "member_meronym",
    "%s": "substance_meronym",
    "%p": "part_meronym",
    "!": "antonym",
    "=": "attribute",
    "+": "derivation",
    "\\": "pertainym",
    "<": "participle",
    "&": "similar",
    "^": "also_see",
    "$": "verb_group",
    "*": "entailment",
    ">": "cause",
    ";c": "topic",
    ";r": "region",
    ";u": "usage",
    "-c": "topic_member",
    "-r": "region_member",
    "-u": "usage_member",
}
RELATIONS = tuple(POINTER_SYMBOLS.values())
HYPERNYMS = ("hypernym", "instance_hypernym")
HYPONYMS = ("hyponym", "instance_hyponym")
HOLONYMS = ("member_holonym", "substance_holonym", "part_holonym")
MERONYMS = ("member_meronym", "substance_meronym", "part_meronym")
DERIVATIONS = ("derivation", "pertainym", "participle")

_PUNCTUATION = str.maketrans("", "", " _-'./")


def spelling_key(text: str) -> str:
    """Reduce `hot dog`, `hot-dog` and `HotDog` to the same key."""
    return text.lower().translate(_PUNCTUATION)
