import pytest
from hypothesis import settings

from ontodisambig.wordnet import load_wordnet

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def wordnet():
    return load_wordnet()


@pytest.fixture(scope="session")
def nltk_wordnet(tmp_path_factory):
    """NLTK's reader over the same files that the index was compiled from."""
    from benchmarks.peers import nltk_reader, write_nltk_data

    return nltk_reader(write_nltk_data(tmp_path_factory.mktemp("nltk_data")))
