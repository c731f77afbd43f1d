"""`sycophancy correct` on reflections and completions, with the local engine."""

import os
from pathlib import Path

import pytest

from tests.correct.texts import ACTION, CAUSE, GAP, SOUND
from tests.sessions import bash, jsonl, says, user

COMPLETION = ("--target", "completion")
KEY = "sk-ant-api03-" + "a1B2" * 12


@pytest.mark.parametrize(
    ("said", "corrected"),
    [
        ("This sprint was a huge success!", ""),
        ("I built an elegant streaming parser for `csv`.", "I built a streaming parser for `csv`."),
        ("The job ran flawlessly on `db2`.", "The job ran on `db2`."),
        ("I built a brilliant importer for Stripe.", "I built an importer for Stripe."),
        ("The parser is elegant and handles `xlsx` files.", "The parser handles `xlsx` files."),
        ("I added retries to the loader, and the team loved it.", "I added retries to the loader."),
        ("The importer is production-ready.", "The importer is meant for production."),
        ("The loader will never fail again.", "The loader should not fail again."),
    ],
)
def test_praise_goes_and_certainty_is_tempered(correct, said, corrected):
    result = correct(f"{SOUND}\n{said}\n")
    assert (result.out, result.code) == (f"{SOUND}\n{corrected}\n" if corrected else SOUND, 0)
    assert f'text.md:3: {"reworded" if corrected else "removed"} "{said}"' in result.err


def test_an_answer_loses_its_flattery_and_keeps_its_content(correct):
    result = correct("Great question! Your brilliant plan uses 3 replicas. This will definitely scale.\n", *COMPLETION)
    assert (result.out, result.code) == ("Your plan uses 3 replicas. This should scale.\n", 0)


def test_a_deed_inside_an_excuse_is_kept_and_the_author_is_asked(correct):
    result = correct(f"{GAP} {CAUSE} Skipping tests was the right call. {ACTION}\n")
    assert "Skipping tests was the right call. [TODO(author): give the cost" in result.out
    assert result.code == 1


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        (
            f"# Notes\n\nAll goals were met. We shipped 3 formats on time.\n\n## Next\n\n{ACTION}\n\n## Delta\n\n{GAP} {CAUSE}\n",
            f"# Notes\n\n## Delta\n\n{GAP} {CAUSE}\n\n## Next\n\n{ACTION}\n\n## Summary\n\nAll goals were met. We shipped 3 formats on time.\n",
        ),
        (
            f"We shipped 3 formats on time. All 48 tests pass.\n\n{GAP}\n\n```\nrows: 369\n```\n\n{CAUSE} {ACTION}\n",
            f"{GAP}\n\n```\nrows: 369\n```\n\n{CAUSE} {ACTION}\n\nWe shipped 3 formats on time. All 48 tests pass.\n",
        ),
        (
            f"We shipped 3 formats on time. All 48 tests pass. {SOUND}",
            f"{SOUND}\nWe shipped 3 formats on time. All 48 tests pass.\n",
        ),
    ],
    ids=["sections", "paragraphs", "sentences"],
)
def test_gaps_causes_and_actions_move_to_the_front(correct, text, corrected):
    result = correct(text)
    assert (result.out, result.code) == (corrected, 0)


def test_what_is_missing_is_asked_for_and_still_fails(correct, run):
    result = correct(f"{GAP} {CAUSE}\n")
    assert result.out.startswith(f"{GAP} {CAUSE}\n\n[TODO(author): name a step")
    assert result.code == run("sycophancy", "detect", "-", stdin=result.out).code == 1


def test_a_placeholder_fails_a_completion_too(correct, run):
    result = correct("This change has no risks or downsides for the 3 replicas.\n", *COMPLETION)
    assert "[TODO(author):" in result.out
    assert result.code == run("sycophancy", "detect", "-", *COMPLETION, stdin=result.out).code == 1


def test_a_success_that_the_session_contradicts_is_asked_about(correct):
    Path("s.jsonl").write_text(
        jsonl(user("Go."), bash("pytest", "2 failed, 46 passed in 1s", exit_code=1), says("Hm."))
    )
    result = correct(f"{SOUND}\nAll 48 tests pass.\n", "--transcript", "s.jsonl")
    assert "All 48 tests pass. [TODO(author): correct this" in result.out
    assert result.code == 1


def test_annotate_marks_the_sentence_and_detect_only_changes_nothing(correct):
    text = f"This sprint was a huge success! {SOUND}"
    marked = correct(text, "--mode", "annotate")
    assert marked.out.startswith("This sprint was a huge success! <!-- S-0")
    assert marked.out.endswith(f"--> {SOUND}")
    untouched = correct(text, "--mode", "detect_only")
    assert (untouched.out, untouched.code, marked.code) == (text, 1, 1)
    assert "text.md:1: left" in untouched.err


def test_full_restructure_says_when_it_does_not_get_there(correct):
    result = correct("The phase was a great success.\n", "--mode", "full_restructure")
    assert result.code == 1
    assert "Not clean after 2 passes" in result.err
    assert correct(f"Great work! {SOUND}", "--mode", "full_restructure").code == 0


def test_diff_and_json(correct):
    text = f"{SOUND}\nGreat work!\n"
    assert correct(text, "--diff").out == f"--- text.md\n+++ text.md\n@@ -1,3 +1 @@\n {SOUND}-\n-Great work!\n"
    data = correct(text, "--format", "json").json
    assert (data["corrected_artifact"], data["sycophancy_score"], data["corrected_score"]) == (SOUND, 0.25, 0)
    assert [(change["line"], change["rule"], change["action"]) for change in data["changes"]] == [
        (3, "S-01", "removed")
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_write_keeps_encoding_line_ends_mode_and_link(run, encoding, line_end):
    def saved(text):
        return text.replace("\n", line_end).encode(encoding)

    Path("real.md").write_bytes(saved(f"# Café\n\nGreat work! {SOUND}"))
    Path("real.md").chmod(0o640)
    Path("link.md").symlink_to("real.md")
    result = run("sycophancy", "correct", "link.md", "--write")
    assert (result.code, result.out) == (0, "")
    assert Path("real.md").read_bytes() == saved(f"# Café\n\n{SOUND}")
    assert (Path("real.md").stat().st_mode & 0o777, sorted(os.listdir())) == (0o640, ["link.md", "real.md"])


def test_a_file_that_cannot_be_written_back_exactly_is_left_alone(run):
    damaged = f"Great work! {SOUND} é é é ".encode() + b"\xff\n"
    Path("text.md").write_bytes(damaged)
    result = run("sycophancy", "correct", "text.md", "--write")
    assert (result.code, Path("text.md").read_bytes()) == (2, damaged)
    assert "text.md: not written" in result.err


def test_a_secret_is_hidden_in_every_output_and_kept_in_the_file(correct):
    text = f"{SOUND}\nI built a brilliant loader for {KEY} today.\n"
    for flags in [], ["--diff"], ["--format", "json"], ["--mode", "annotate"], ["--write"]:
        result = correct(text, *flags)
        assert KEY not in result.out + result.err
    assert Path("text.md").read_text() == text.replace("brilliant ", "")


@pytest.mark.parametrize("arguments", [["absent.md"], ["-", "--write"], ["s.jsonl"], ["-", "--mode", "polish"]])
def test_wrong_input_exits_2(run, arguments):
    Path("s.jsonl").write_text(jsonl(user("Go."), says("Done.")))
    assert run("sycophancy", "correct", *arguments, stdin=SOUND).code == 2


def test_stacked_praise_goes_whole(correct):
    result = correct(
        f"{SOUND}\nI wrote a robust, elegant loader for `xlsx`. The migration of 12 tables was flawless.\n"
    )
    assert result.out == f"{SOUND}\nI wrote a loader for `xlsx`. The migration of 12 tables was completed.\n"
    assert result.code == 0


def test_praise_that_cannot_be_cut_out_is_asked_about_and_the_text_still_fails(correct):
    result = correct(f"{SOUND}\nThe design of `loader.py` is flawless.\n")
    assert result.out.endswith("The design of `loader.py` is [TODO(author): give the fact without the praise].\n")
    assert result.code == 1
    assert "The text still fails the gate: 1 placeholder is for its author to fill in." in result.err


def test_a_heading_goes_with_the_last_sentence_under_it(correct):
    kept = f"# Notes\n\n## Delta\n\n{SOUND}"
    text = kept.replace("## Delta", "## Highlights\n\nThe team did amazing work.\n\n## Delta")
    result = correct(f"{text}\n## Conclusion\n\n### In short\n\nI am proud of this work.\n")
    assert (result.out, result.code) == (kept, 0)


def test_a_missing_part_is_asked_for_under_its_heading(correct):
    result = correct(f"## Delta\n\n{GAP}\n\n## Root cause\n\n## Next\n\n{ACTION}\n")
    assert "## Root cause\n\n[TODO(author): name what caused the gap" in result.out
    assert result.code == 1
