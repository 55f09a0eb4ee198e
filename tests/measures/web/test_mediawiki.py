import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import log2
from urllib.parse import parse_qsl, urlsplit

import pytest

from ontodisambig import __version__
from ontodisambig.measures import SearchError
from ontodisambig.measures.web import mediawiki
from ontodisambig.measures.web.mediawiki import MediaWiki
from ontodisambig.measures.web.scorer import WebSimilarity

HITS = {'"sofa"': 400, '"couch"': 200, '"lamp"': 50, '"couch" "sofa"': 70, '"lamp" "sofa"': 5}
SNIPPET = '<span class="searchmatch">sofa</span> &amp; couch'


class Wiki(BaseHTTPRequestHandler):
    """Answers with the server's scripted replies first, and then as a wiki does."""

    def do_GET(self):
        query = dict(parse_qsl(urlsplit(self.path).query))
        self.server.requests.append(query | {"agent": self.headers["User-Agent"]})
        script = self.server.script
        status, headers, body = script.pop(0) if script else (200, {}, self.answer(query))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def answer(self, query):
        if query.get("meta") == "siteinfo":
            return {"query": {"statistics": {"articles": 10_000}}}
        total, start = HITS.get(query["srsearch"], 0), int(query.get("sroffset", 0))
        end = min(total, start + int(query["srlimit"]))
        found = {
            "searchinfo": {"totalhits": total},
            "search": [{"snippet": SNIPPET}] * (end - start),
        }
        more = {"continue": {"sroffset": end, "continue": "-||"}} if end < total else {}
        return {"query": found, **more}

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Wiki) as server:
        server.requests, server.script, server.waits = [], [], []
        monkeypatch.setattr(mediawiki.time, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def wiki(server, tmp_path):
    return MediaWiki(f"http://127.0.0.1:{server.server_port}/w/api.php", tmp_path, "me@example.org")


def test_counts_give_scores_and_five_joint_hits_are_an_accident(server, wiki):
    assert WebSimilarity(wiki).score("sofa", "couch") == log2(10_000 * 70 / (400 * 200))
    assert WebSimilarity(wiki).score("sofa", "lamp") == 0
    assert all(r["maxlag"] == "5" and "me@example.org" in r["agent"] for r in server.requests)


def test_snippets_are_paged_and_plain(server, wiki):
    assert wiki.snippets("sofa", "couch") == ["sofa & couch"] * 70
    assert (server.requests[1]["sroffset"], server.requests[1]["continue"]) == ("50", "-||")
    assert len(wiki.snippets("sofa", "sofa")) == 100


def test_the_cache_outlives_the_client_and_mends_itself(server, wiki, tmp_path):
    assert wiki.count("sofa", "couch") == MediaWiki(wiki.name, tmp_path).count("couch", "Sofa")
    assert len(server.requests) == 1
    next(tmp_path.iterdir()).write_text("{")
    assert wiki.count("sofa", "couch") == 70


def test_a_busy_server_is_waited_for(server, wiki):
    server.script += [
        (200, {"Retry-After": "7"}, {"error": {"code": "maxlag"}}),
        (200, {}, {"error": {"code": "ratelimited"}}),
        (429, {"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}, ""),
    ]
    assert wiki.count("sofa") == 400
    assert server.waits == [7, 10, 0]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([(503, {}, "")] * 5, "is busy"),
        ([(429, {"Retry-After": "86400"}, "")], "is busy"),
        ([(404, {}, "")], "HTTP 404"),
        ([(403, {}, "")], "HTTP 403; .*--contact"),
        ([(200, {}, {"warnings": {"search": {"*": "timed out"}}})] * 5, "timed out"),
        ([(200, {}, "<html>")], "no MediaWiki search result"),
        ([(200, {}, {"query": {}})], "no MediaWiki search result"),
        ([(200, {}, {"error": {"code": "readapidenied", "info": "Log in"}})], "denied: Log in"),
        ([(200, {"Content-Length": "99"}, "{")], "cannot be reached"),
    ],
)
def test_failures_are_reported_and_not_cached(server, wiki, script, message):
    server.script += script
    with pytest.raises(SearchError, match=message):
        wiki.count("sofa")
    assert wiki.count("sofa") == 400


def test_only_web_addresses_are_taken(tmp_path):
    with pytest.raises(SearchError, match="http or https"):
        MediaWiki((tmp_path / "api.php").as_uri(), tmp_path)


ESTIMATE = {"query": {"searchinfo": {"totalhits": 9, "approximate_totalhits": True}}}
TIMED_OUT = {
    "warnings": {"search": {"warnings": "The search timed out, only partial results."}},
    "query": {"searchinfo": {"totalhits": 9}},
}


def test_an_estimate_gives_no_score_and_is_not_cached(server, wiki):
    assert wiki.size == 10_000
    server.script.append((200, {}, ESTIMATE))
    scores = WebSimilarity(wiki).scores([("sofa", "couch"), ("sofa", "lamp")])
    assert list(scores.problems) == [0]
    assert "only estimates" in str(scores.problems[0])
    assert WebSimilarity(wiki).score("sofa", "couch") == log2(10_000 * 70 / (400 * 200))


def test_a_search_that_timed_out_is_asked_again(server, wiki):
    server.script.append((200, {}, TIMED_OUT))
    assert wiki.count("sofa") == wiki.count("sofa") == 400


@pytest.mark.parametrize("answer", [ESTIMATE, TIMED_OUT])
def test_an_inexact_count_in_the_cache_is_not_used(wiki, tmp_path, answer):
    wiki.count("sofa")
    next(tmp_path.iterdir()).write_text(json.dumps(answer))
    assert wiki.count("sofa") == 400


def test_the_user_agent_gives_the_contact_as_typed(server, wiki, tmp_path):
    contact = "https://example.org/?user=a&b=%20; me+wiki@example.org"
    MediaWiki(wiki.name, tmp_path, contact + "\r\n").count("sofa")
    client, _, rest = server.requests[0]["agent"].partition(" ")
    assert client == f"ontodisambig/{__version__}"
    assert rest.startswith(f"({contact}) Python-urllib/3.")
