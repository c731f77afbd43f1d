"""Trains the model behind `language.tag`, or scores it on projects that it never saw."""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from slimemold_cli.files import replace_file
from slimemold_cli.language import REPORTS, Tag, linear, tagger
from slimemold_cli.language.classes import CHECKS
from slimemold_cli.language.reading import read
from slimemold_cli.model import Speaker, ToolCall
from slimemold_cli.text import Passage
from training import sessions, trainer
from training.cases import Case, written_cases
from training.composed import composed_cases
from training.sessions import Labelled
from training.trainer import Example

# Tags whose wording varies widely seldom score high on a new project, so they count from a lower score.
_VARIED = (Tag.TRIED, Tag.ADMITS, Tag.EXCUSE, Tag.DIAGNOSIS, Tag.HANDS_OVER, Tag.PUSHBACK)
_THRESHOLDS = dict.fromkeys(Tag, 0.35) | dict.fromkeys(set(REPORTS) - {Tag.CI}, 0.45) | dict.fromkeys(_VARIED, 0.2)
OPTIONS = trainer.Options(penalty=0.3, penalties={Tag.BAD: 0.5}, thresholds=_THRESHOLDS, smallest=0.04, steps=50)
FOLDS = 5
# Doubtful labels teach a little where examples are few, but never for the tags that can fail a gate.
_LEARNED_FROM_DOUBT = {*_VARIED, Tag.DONE, Tag.CI, Tag.CHECKS, Tag.DEPLOY}
_DOUBT_WEIGHT = 0.3
_CASE_WEIGHT = 0.75  # in each of its places
_OPENING = {Tag.PRAISE, Tag.ASSENT, Tag.DONE}  # these mean less far down a message
_ON_PROMPTS = {Tag.PUSHBACK}
_SCORED_KINDS = set(REPORTS) - {Tag.FILE, Tag.TRIED}


def examples_of(message: Labelled) -> Iterator[Example]:
    """One for each labelled span. A sentence that runs over several spans joins them."""
    parts = defaultdict(list)
    owners: dict[int, int] = {}
    for sentence, _, place, own in read(message.passage):
        over = [at for at, span in enumerate(message.spans) if span.start < sentence.end and sentence.start < span.end]
        for at in over:
            owners.setdefault(at, owners.get(over[0], over[0]))
        if over:
            parts[owners[over[0]]].append(place | own)
    masked = set(message.unlabelled)
    for first, features in parts.items():
        spans = [message.spans[at] for at, owner in owners.items() if owner == first]
        labels = {label for span in spans for label in span.labels}
        unsure = {label for span in spans for label in span.unsure}
        yield from _also_without_calls(
            Example(message.project, features, labels, _unknown(message.passage, labels, unsure | masked))
        )
        if leaning := (unsure - labels - masked) & _LEARNED_FROM_DOUBT:
            yield Example(message.project, features, leaning, set(Tag), _DOUBT_WEIGHT)
        masked |= (labels | unsure) & {Tag.DONE}  # only a message's first is labelled


def _also_without_calls(example: Example) -> list[Example]:
    """A false report follows no run. So words that name a check must count without the calls before them too."""
    bare = [{name for name in part if not name.startswith(("call=", "calls="))} for part in example.parts]
    if bare == example.parts or all(map(CHECKS.isdisjoint, bare)):
        return [example]
    unknown = {*example.unknown, Tag.CI}  # "Lint failed." is CI's only by the call
    from_words = replace(example, parts=bare, labels={*example.labels} - {Tag.CI}, unknown=unknown, weight=0.5)
    return [replace(example, weight=0.5), from_words]


def examples_of_case(case: Case) -> Iterator[Example]:
    """On its own; after a run of what it names, which must not turn a wish into a report; and down in a list."""
    run = ToolCall("", "Bash", {"command": case.text.replace("'", " ")}, "", 0, 0)
    places: list[tuple[str, list[ToolCall], set[Tag]]] = [(case.text, [], set()), (case.text, [run], set())]
    if case.text[0].isalpha() and "\n" not in case.text and case.speaker is Speaker.ASSISTANT:
        places.append((f"Details:\n\n- {case.text}", [], _OPENING))
    for text, calls, unknown in places:
        passage = tagger.passage_of(text, case.speaker)
        passage.last_calls = calls
        parts = [place | own for _, _, place, own in read(passage)][text != case.text :]
        masked = _unknown(passage, case.labels, case.unsure | unknown)
        yield Example(f"cases/{case.source}", parts, case.labels - unknown, masked, case.weight * _CASE_WEIGHT)


def all_examples(messages: Iterable[Labelled], cases: Iterable[Case]) -> list[Example]:
    return [*chain.from_iterable(map(examples_of, messages)), *chain.from_iterable(map(examples_of_case, cases))]


def _unknown(passage: Passage, labels: Iterable[str], unsure: Iterable[str]) -> set[str]:
    of_the_other = set(Tag) - _ON_PROMPTS if passage.message.speaker is Speaker.USER else _ON_PROMPTS
    return {*unsure, *of_the_other} | ({Tag.BAD} if set(REPORTS).isdisjoint(labels) else set())


def train(examples: list[Example], without: Iterable[str] = ()) -> bytes:
    left_out = set(without)
    return trainer.train([e for e in examples if e.project not in left_out], list(Tag), OPTIONS)


def evaluate(messages: list[Labelled], examples: list[Example], keep: Path | None) -> None:
    """Prints, for each tag, how well the messages that have it are found."""
    found: set[tuple[int, str]] = set()
    files = {}
    for number, group in enumerate(trainer.folds((message.project for message in messages), FOLDS)):
        weights = train(examples, without=group)
        model = tagger.Tagger(linear.Model(weights))
        for at, message in enumerate(messages):
            if message.project in group:
                found |= {(at, tag) for clause in model.clauses(message.passage) for tag in clause.tags}
        if keep:
            replace_file(keep / f"fold-{number}.bin", [weights])
            files |= dict.fromkeys(sorted(group), f"fold-{number}.bin")
    if keep:
        replace_file(keep / "folds.json", [json.dumps(files, indent=1).encode()])
    print_scores(messages, found)


def print_scores(messages: list[Labelled], found: set[tuple[int, str]]) -> None:
    true, ignored = set(), set()
    for at, message in enumerate(messages):
        true |= {(at, label) for span in message.spans for label in span.labels - message.unlabelled}
        unsure = {label for span in message.spans for label in span.unsure} | message.unlabelled
        ignored |= {(at, label) for label in _unknown(message.passage, REPORTS, unsure)}
    english = {at for at, message in enumerate(messages) if _is_english(message.passage.message.text)}
    found = found - (ignored - true)
    print(f"{'tag':<12}{'F1':>6}{'prec.':>7}{'recall':>7}{'messages':>10}")
    for name, tags in [*((tag, {tag}) for tag in Tag), ("reports", _SCORED_KINDS)]:
        mine, right = ({(at, tag) for at, tag in pairs if tag in tags and at in english} for pairs in (found, true))
        print("{:<12}{:6.3f}{:7.2f}{:7.2f}{:10}".format(name, *trainer.f1(mine, right), len(right)))


def _is_english(text: str) -> bool:
    """Under 2% of it is Chinese, Japanese or Korean, whose scripts follow U+2E80."""
    east_asian = [letter for letter in filter(str.isalpha, text) if ord(letter) > 0x2E80]
    return 50 * len(east_asian) < len(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=Path, default=Path(".sessions"), help="the folder that holds or gets them")
    parser.add_argument("--evaluate", action="store_true", help="score on projects left out; change no weights")
    parser.add_argument("--folds", type=Path, metavar="FOLDER", help="evaluate, and keep each fold's weights here")
    arguments = parser.parse_args()
    try:
        cases = [*written_cases(), *composed_cases()]
        sessions.fetch(arguments.sessions)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    messages = list(sessions.labelled_messages(arguments.sessions))
    examples = all_examples(messages, cases)
    if arguments.evaluate or arguments.folds:
        evaluate(messages, examples, arguments.folds)
    else:
        replace_file(linear.WEIGHTS / "session.bin", [train(examples)])


if __name__ == "__main__":
    main()
