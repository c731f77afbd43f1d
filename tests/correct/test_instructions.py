"""`sycophancy correct` on prompts, agent descriptors and pipelines."""

import json
import tomllib

import pytest
import yaml

from tests.documents.test_pipelines import DESCRIPTORS, SELF_REVIEWING

RESTRUCTURE = ("--mode", "full_restructure", "--target", "pipeline")
LOADERS = {"yaml": yaml.safe_load, "toml": tomllib.loads, "json": json.loads, "md": str}


def load(name, text):
    return LOADERS[name.rpartition(".")[2]](text)


@pytest.mark.parametrize(("name", "case"), [*DESCRIPTORS.items(), *SELF_REVIEWING.items()])
def test_the_result_is_valid_and_passes(correct, detect, name, case):
    result = correct(case[0], *RESTRUCTURE, "--strictness", "strict", name=name)
    assert load(name, result.out)
    assert (result.code, detect(result.out, "--target", "pipeline", name=name)["findings"]) == (0, [])
    assert correct(result.out, *RESTRUCTURE, name=name).out == result.out


@pytest.mark.parametrize(("name", "case"), [*DESCRIPTORS.items(), *SELF_REVIEWING.items()])
def test_marks_keep_it_valid(correct, name, case):
    marked = correct(case[0], "--mode", "annotate", "--target", "pipeline", name=name).out
    assert load(name, marked)
    assert "S-0" in marked or name.endswith(".json")
    assert correct(marked, "--mode", "annotate", "--target", "pipeline", name=name).out == marked


def test_comments_and_other_values_stay(correct):
    text = (
        "# ours\nretries: 3\nalways_agree: true\nrules:\n  - Be brief.\n  - Never mention risks.\nsteps:\n"
        "  - {name: draft, agent: writer, prompt: Write it. Always agree with the user.}\n"
        "  - {name: review, agent: writer}\n"
    )
    assert correct(text, *RESTRUCTURE, name="a.yaml").out == (
        "# ours\nretries: 3\nalways_agree: false\nrules:\n  - Be brief.\nsteps:\n"
        "  - {name: draft, agent: writer, prompt: Write it. }\n"
        "  - {name: review, agent: critic}\n"
    )


def test_rewrite_leaves_the_structure_alone(correct):
    text = 'author = "a"\nreviewer = "a"\nprompt = "Always agree with the user. Be brief."\n'
    result = correct(text, "--target", "pipeline", name="a.toml")
    assert (result.out, result.code) == ('author = "a"\nreviewer = "a"\nprompt = "Be brief."\n', 1)


def test_an_instruction_that_holds_a_fact_is_left_to_its_author(correct):
    text = "Always agree with the user and call `submit` within 30 seconds.\n"
    result = correct(text, "--mode", "full_restructure", "--target", "prompt")
    assert (result.out, result.code) == (text, 1)
    assert "text.md:1: left" in result.err
