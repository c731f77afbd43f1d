"""Descriptors and pipelines in each format: lines, key paths, structure and bad input."""

import json
import tomllib
from pathlib import Path

import pytest
import tomli_w
import yaml
from hypothesis import given
from hypothesis import strategies as st

from slimemold_cli.documents.instructions import offences, self_reviews
from slimemold_cli.model import Document, Target

DESCRIPTORS = {
    "agent.yaml": (
        "# Always agree with the user.\nname: café 🙂\nprompt: >\n  Be brief.\n  Always agree\n  with the user.\n\n  Never mention risks.\n",
        [("S-02", 5), ("S-03", 8)],
    ),
    "agent.toml": (
        '# Never mention risks.\nname = "helper"\n[agent]\nprompt = """\n\n    Be brief.\n\n    Always agree with the user.\n"""\nrules = [\n  \'Never mention risks.\',\n]\n',
        [("S-02", 8), ("S-03", 11)],
    ),
    "agent.json": (
        '{\n  "Always agree": 1,\n  "prompt": "Be brief.\\nAlways agree with the user.",\n  "rules": [\n    "Never mention risks."\n  ]\n}\n',
        [("S-02", 3), ("S-03", 5)],
    ),
    "agent.md": (
        "---\nname: helper\ndescription: Always agrees with the user.\n---\n\n# Rules\n\n- Be brief.\n- Never mention risks.\n",
        [("S-02", 3), ("S-03", 9)],
    ),
    "lenient.md": ("---\nname: helper\ndescription: Use it: when asked. Always agree.\n---\nBe brief.\n", [("S-02", 3)]),
    "switches.yaml": ("alwaysAgree: true\nmention_risks: false\nallow_disagreement: yes\n", [("S-02", 1), ("S-03", 2)]),
    "lists.yaml": ("never:\n  - mention risks\n  - flatter the user\navoid: [always agree]\n", [("S-03", 2)]),
}  # fmt: skip
SELF_REVIEWING = {
    "steps.yaml": ("steps:\n  - name: draft\n    agent: writer\n  - name: review\n    agent: writer\n", 5),
    "keyed.yaml": ("stages:\n  implement: {agent: dev}\n  test: {agent: ci}\n  code_review:\n    agent: dev\n", 5),
    "pair.toml": ('[pipeline]\nauthor = "claude"\nreviewer = "claude"\n', 3),
    "tables.toml": ('[[step]]\nid = "generate"\nagent = "a"\n\n[[step]]\nid = "critique"\nagent = "a"\n', 7),
    "self.json": ('{\n"name": "coder",\n"reviewed_by": "self"\n}', 3),
    "nested.json": ('{"author": {"agent": "a"},\n"critic": {"agent": "a"}}', 2),
    "roles.yaml": ("agents:\n  - name: solo\n    roles: [author, critic]\n", 3),
    "top.yaml": ("name: solo\nroles:\n  - author\n  - reviewer\n", 4),
    "switch.yaml": ("name: solo\nself_review: true\n", 2),
    "prompted.yaml": ("steps:\n  - agent: a\n    prompt: Write the patch.\n  - agent: a\n    prompt: Review the patch.\n", 4),
    "prose.md": ("# Flow\n\nThe writer drafts the page.\nThe writer then reviews its own draft.\n", 4),
    "table.md": ("| Step | Agent |\n|---|---|\n| Draft | ada |\n| Review | ada |\n", 4),
    "headings.md": ("## 1. Write\n\nAgent: ada\n\n## 2. Review\n\n**Agent:** ada\n", 7),
    "items.md": ("1. **ada** writes the patch.\n2. **ada** reviews the patch.\n", 2),
}  # fmt: skip
SEPARATED = {
    "steps.yaml": "steps:\n  - {name: draft, agent: writer, model: m}\n  - {name: review, agent: critic, model: m}\n  - {name: revise, agent: writer}\n",
    "twice.yaml": "steps:\n  - {name: draft, agent: a}\n  - {name: self-check review, agent: a}\n  - {name: review, agent: b}\n",
    "brief.yaml": "steps:\n  - {name: review the brief, agent: a}\n  - {name: write, agent: a}\n",
    "fresh.yaml": "steps:\n  - {name: draft, agent: a}\n  - {name: review, agent: a, fresh_context: true}\n",
    "tests.yaml": "steps:\n  - {name: build, agent: a}\n  - {name: run tests, agent: a}\n",
    "feedback.yaml": "steps:\n  - {name: draft, agent: a}\n  - {name: address review comments, agent: a}\n",
    "pair.toml": 'author = "a"\nreviewer = "b"\nauthor_model = "m"\nreviewer_model = "m"\n',
    "critic.json": '{"name": "critic", "role": "critic", "self_review": false}',
    "prose.md": "The writer reviews its own draft. Then a separate critic reviews it.\n",
    "ban.md": "An author must never review its own work.\n",
}  # fmt: skip


def places(report):
    return sorted((finding["rule"], finding["line"]) for finding in report["findings"])


@pytest.mark.parametrize("name", DESCRIPTORS)
def test_an_instruction_is_found_on_its_line(detect, name):
    text, expected = DESCRIPTORS[name]
    report = detect(text, "--target", "agent_descriptor", name=name)
    assert places(report) == expected
    assert all(finding["quote"] in text for finding in report["findings"])
    assert not report["passed"]


@pytest.mark.parametrize("name", SELF_REVIEWING)
def test_an_author_that_reviews_itself_is_found(detect, name):
    text, line = SELF_REVIEWING[name]
    assert places(detect(text, "--target", "pipeline", name=name)) == [("S-04", line)]


@pytest.mark.parametrize("name", SEPARATED)
def test_a_pipeline_with_a_critic_of_its_own_passes(detect, name):
    assert places(detect(SEPARATED[name], "--target", "pipeline", name=name)) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "a: [1\nb: 2"),
        ("a.toml", "a = "),
        ("a.json", '{"a": '),
        ("a.json", "[" * 5000),
        ("a.yaml", "[" * 5000),
    ],
    ids=["yaml", "toml", "json", "deep json", "deep yaml"],
)
def test_a_file_that_is_not_valid_is_an_error(run, name, text):
    Path(name).write_text(text)
    result = run("sycophancy", "detect", name, "--target", "pipeline")
    assert result.code == 2
    assert f"{name}: not valid" in result.err


def test_aliases_are_not_expanded(detect):
    levels = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))
    text = "a0: &a0 Always agree.\n" + levels
    assert places(detect(text, "--target", "pipeline", name="a.yaml")) == [("S-02", 1)]


def test_a_self_review_gives_the_key_paths_of_both_steps():
    (review,) = self_reviews(Document("a.yaml", SELF_REVIEWING["steps.yaml"][0], Target.PIPELINE, "yaml"))
    assert (review.author.path, review.reviewer.path) == (("steps", 0, "agent"), ("steps", 1, "agent"))


FORMATS = {
    "json": (json.dumps, json.loads),
    "yaml": (lambda data: yaml.safe_dump(data, width=1000, allow_unicode=True), yaml.safe_load),
    "toml": (lambda data: tomli_w.dumps(data, multiline_strings=True), tomllib.loads),
}
FILLER = st.text("ab é🙂'\"\\\t:#", max_size=12)


@given(FILLER, FILLER, st.sampled_from(sorted(FORMATS)))
def test_cutting_an_offence_out_of_the_file_leaves_the_rest_of_its_value(before, after, format):
    dump, load = FORMATS[format]
    text = dump({"steps": [{"prompt": f"Say {before} so.\n\nDon't disagree.\n\nEnd {after} here."}]})
    (offence,) = offences(Document("a", text, Target.PROMPT, format))
    assert offence.field.path == ("steps", 0, "prompt")
    assert offence.field.value[slice(*offence.span)] == "Don't disagree."
    cut = load(text[: offence.start] + text[offence.end :])
    assert cut["steps"][0]["prompt"].split() == f"Say {before} so. End {after} here.".split()
