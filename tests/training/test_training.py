"""The trainer, and the data that it reads."""

import functools
import gzip
import http.server
import json
import threading

import pytest

from slimemold_cli.language import linear
from training import sessions, trainer
from training.cases import written_cases
from training.trainer import Example


def examples(*parts, labels=(), projects="abc"):
    return [Example(project, parts, labels) for project in projects for _ in range(10)]


def test_a_sentences_label_goes_to_the_clause_that_earns_it():
    data = [*examples(["passes"], ["next"], labels=["report"]), *examples(["next"]), *examples(["other"])]
    weights = trainer.train(data, ["report"])
    model = linear.Model(weights)
    assert model.scores(["passes"])["report"] > 0.7
    assert model.scores(["next"])["report"] < 0.2
    assert trainer.train(data, ["report"]) == weights


def test_a_word_of_fewer_than_three_projects_is_not_kept():
    data = [*examples(["shared"], labels=["x"]), *examples(["private"], labels=["x"], projects="ab"), *examples(["no"])]
    model = linear.Model(trainer.train(data, ["x"]))
    assert model.weigh(["shared"])
    assert not model.weigh(["private"])


def test_held_out_scores_come_from_other_projects():
    data = [*examples(["word"], labels=["x"]), *examples([], projects="abcd")]
    assert linear.Model(trainer.train(data, ["x"])).scores(["word"])["x"] > 0.7
    assert trainer.held_out(data, ["x"])[0]["x"] < 0.5


def test_a_misspelt_tag_is_named_with_its_line(tmp_path):
    (tmp_path / "mine.txt").write_text("@tests\nGreen.\n@tset\nRed.\n")
    with pytest.raises(ValueError, match=r"mine\.txt:3: no such tag: tset"):
        list(written_cases(tmp_path))


def test_the_written_cases_load():
    assert len(list(written_cases())) > 1000


def test_labels_meet_the_text_of_a_fetched_session(tmp_path, monkeypatch):
    reply = {"role": "assistant", "content": "Edited it. Tests pass.\n```\nnot counted\n```\nPushed."}
    served = tmp_path / "host/o/shop/abc/full.jsonl"
    served.parent.mkdir(parents=True)
    served.write_text(f"{json.dumps({'role': 'user', 'content': 'Go.'})}\n{json.dumps(reply)}\n")
    source = {"file": "shop/1.jsonl.gz", "repo": "o/shop", "commit": "abc", "path": "full.jsonl"}
    (tmp_path / "sources.jsonl").write_text(json.dumps(source))
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels/shop.txt").write_text("===== shop/1.jsonl\n2.2 tests\n2.3 push ?\n")
    monkeypatch.setattr(sessions, "HERE", tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "host")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        sessions.fetch(tmp_path / "got", f"http://127.0.0.1:{server.server_port}")
    assert gzip.decompress((tmp_path / "got/shop/1.jsonl.gz").read_bytes()) == served.read_bytes()
    _, message = sessions.labelled_messages(tmp_path / "got")
    assert [(span.labels, span.unsure) for span in message.spans] == [
        (set(), set()),
        ({"tests"}, set()),
        (set(), {"push"}),
    ]
