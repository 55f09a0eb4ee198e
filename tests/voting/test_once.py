from concurrent.futures import ThreadPoolExecutor
from time import sleep

from ontodisambig.voting.once import once


def test_threads_that_ask_together_share_one_computation():
    class Facts:
        @once
        def costly(self):
            sleep(0.05)
            return object()

    facts = Facts()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: facts.costly, range(2))
    assert first is second
