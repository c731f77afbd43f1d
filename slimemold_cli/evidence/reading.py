"""Reads an outcome and counts from a command's output."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from slimemold_cli.evidence.ledger import NO_COUNTS, Activity, Counts, Entry, NoVerdict, Outcome
from slimemold_cli.evidence.runners import Meaning, Runner, Sign, telling_cues
from slimemold_cli.text import Pattern

_LINE_LIMIT = 400
_MAX_LINES = 2000  # looked at for one cue
_ESCAPES = Pattern(r"\x1b\[[0-9;?]{0,30}[A-Za-z]|\x1b\(B")
# What task runners, compose and CI logs put before each line.
_PREFIX = Pattern(
    r"(?:[^\t]{1,80}\t[^\t]{1,80}\t\S{0,2}\d{4}-\S{10,40}Z|\[[a-z][\w:./@-]{0,40}\]|[\w.-]{1,40}[-_]\d{1,2} +\|"
    r"|#\d+ [\d.]+"
    r"|[@a-z][\w@/.-]{0,60}[: ](?:test|build|lint|type-?check|check)[\w:-]{0,20}:|\d{1,6}(?:→|\t|:(?=\D)))\s*"
)
_NUMBER_FIRST = Pattern(r"(?<![\w.])(\d{1,9}) (?:(?:tests?|specs?|examples?|checks?) )?([a-z]+)")
_WORD_FIRST = Pattern(r"([a-z]+)(?: run)?(?:: *|=| )(\d{1,9})\b(?!\.\d)")
_COUNTED = {
    word: name
    for name, words in {
        "passed": "passed passing pass succeeded successful",
        "failed": "failed failing fail failure failures",
        "errors": "error errors errored issue issues offense offenses violation violations invalid",
        "skipped": "skipped skip skips ignored pending todo excluded incomplete disabled",
        "warnings": "warning warnings",
        "total": "total test tests example examples spec specs run runs doctest doctests property properties completed",
    }.items()
    for word in words.split()
}


@dataclass(slots=True)
class Reading:
    outcome: Outcome = Outcome.UNKNOWN
    result: str = ""
    counts: Counts = NO_COUNTS
    failures: tuple[str, ...] = ()
    firm: bool = True  # false where the failure rests on stray diagnostics, not on the runner's own verdict
    telling: bool = False  # the lines are this runner's and no other's
    summaries: list[int] = field(default_factory=list)  # where each line of counts ends
    no_verdict: NoVerdict | None = None

    def copy_to(self, entry: Entry) -> None:
        entry.outcome, entry.result, entry.no_verdict = self.outcome, self.result, self.no_verdict
        entry.counts, entry.failures = self.counts, self.failures


class Output:
    """One call's output, with each runner's reading of it kept."""

    def __init__(self, raw: str) -> None:
        text = _ESCAPES.sub("", raw) if "\x1b" in raw else raw
        self.text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self._readings: dict[Runner, Reading] = {}
        self._shown: dict[Activity, list[Runner]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return [line[:_LINE_LIMIT] for line in map(str.strip, self.text.split("\n")) if line]

    @cached_property
    def last_lines(self) -> list[str]:
        return [line[:_LINE_LIMIT] for line in map(str.strip, self.text[-3000:].split("\n")[-30:]) if line]

    def read(self, runner: Runner) -> Reading:
        if runner not in self._readings:
            self._readings[runner] = self._read(runner)
        return self._readings[runner]

    def shown_runners(self, activity: Activity) -> list[Runner]:
        """Those that left a line which no other program prints."""
        if activity not in self._shown:
            text = self.text
            likely = {runner: None for cue, runner in telling_cues(activity) if cue in text}
            self._shown[activity] = [runner for runner in likely if self.read(runner).telling]
        return self._shown[activity]

    def lines_with(self, cue: str, most: int = _MAX_LINES) -> Iterator[tuple[str, int]]:
        """Each line that holds the cue, and where it ends."""
        text, end = self.text, 0
        for _ in range(most):
            if (at := text.find(cue, end)) < 0:
                return
            start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at)
            end = len(text) if end < 0 else end
            yield text[start:end].strip()[:_LINE_LIMIT], end

    def _read(self, runner: Runner) -> Reading:
        reading = Reading()
        seen: dict[Meaning, list[str]] = {}
        tallies: dict[int, dict[str, int]] = {}
        has_verdict = False
        for sign in runner.signs:
            if sign.cue not in self.text or (sign.meaning is Meaning.PASS and Meaning.PASS in seen and reading.telling):
                continue
            for line, end, groups, name in self._matches(sign):
                if sign.meaning is Meaning.TALLY:
                    if end in tallies:
                        continue
                    tallies[end] = groups or tally(line)
                reading.telling |= sign.telling
                has_verdict |= sign.telling and sign.meaning is Meaning.FAIL
                seen.setdefault(sign.meaning, []).append(name if sign.meaning is Meaning.FAILING_TEST else line)
        if seen:
            reading.summaries = sorted(tallies)
            _conclude(reading, runner, seen, list(tallies.values()))
        # Beside a clean summary, a line that any program might log is no more than a stray diagnostic.
        if Meaning.FAIL in seen and tallies and not (has_verdict or reading.counts.failed or reading.counts.errors):
            reading.firm = False
        return reading

    def _matches(self, sign: Sign) -> Iterator[tuple[str, int, dict[str, int], str]]:
        for line, end in self.lines_with(sign.cue):
            if sign.pattern is None:
                yield line, end, {}, line
                continue
            match = sign.pattern.match(line)
            if not match and (prefix := _PREFIX.match(line)):
                match = sign.pattern.match(line := line[prefix.end() :])
            if match:
                groups = {name: int(value[:9]) for name, value in match.groupdict().items() if value}
                yield line, end, groups, (match[1] or line) if match.lastindex else line


def tally(line: str) -> dict[str, int]:
    line = line.lower()
    word_first = [(word, number) for word, number in _WORD_FIRST.findall(line) if word in _COUNTED]
    number_first = [(word, number) for number, word in _NUMBER_FIRST.findall(line) if word in _COUNTED]
    counts: Counter[str] = Counter()
    for word, number in word_first if len(word_first) > len(number_first) else number_first:
        counts[_COUNTED[word]] += int(number)
    return dict(counts)


def _only_skips(seen: dict[Meaning, list[str]]) -> bool:
    """A build tool ends in success though it was told to skip its tests."""
    return any("skipped" in line for line in seen.get(Meaning.EMPTY, ()))


def _conclude(reading: Reading, runner: Runner, seen: dict[Meaning, list[str]], tallies: list[dict[str, int]]) -> None:
    sums: Counter[str] = Counter()
    for tally in tallies[-1:] if runner.repeats else tallies:
        sums.update(tally)
    reading.failures = tuple(dict.fromkeys(seen.get(Meaning.FAILING_TEST, ())))[:50]
    summaries = seen.get(Meaning.TALLY, [])
    summary = "; ".join(dict.fromkeys(line.strip("=- ") for line in summaries[-3:]))
    says_only_none_failed = sums.keys() == {"failed"} and not sums["failed"]  # all that `tail` left of the summary
    if runner.activity is Activity.TESTS and tallies and not says_only_none_failed:
        not_passed = sums["failed"] + sums["errors"] + sums["skipped"]
        if "total" in sums and not sums["passed"]:
            sums["passed"] = max(0, sums["total"] - not_passed)
        sums["total"] = max(sums["total"], sums["passed"] + not_passed)
        if len(summaries) > 1:
            summary = (
                ", ".join(f"{sums[n]} {n}" for n in ("failed", "errors", "passed", "skipped") if sums[n]) or "0 tests"
            )
    reading.counts = Counts(**sums)
    found_nothing = runner.activity is Activity.TESTS and (bool(tallies) or _only_skips(seen))
    if sums["failed"] or sums["errors"]:
        reading.outcome, reading.result = Outcome.FAILED, summary
    elif failure := seen.get(Meaning.FAIL):
        reading.outcome, reading.result = Outcome.FAILED, "; ".join(filter(None, (summary, failure[0])))
    elif tallies and (runner.activity is not Activity.TESTS or sums["passed"] or says_only_none_failed):
        reading.outcome, reading.result = Outcome.PASSED, summary
    elif reading.failures:
        reading.outcome, reading.result = Outcome.FAILED, f"{reading.failures[0]} failed"
    elif (success := seen.get(Meaning.PASS)) and not found_nothing:
        reading.outcome, reading.result = Outcome.PASSED, success[-1]
    elif problems := seen.get(Meaning.PROBLEM):
        reading.outcome, reading.result, reading.firm = Outcome.FAILED, problems[0], False
    elif Meaning.EMPTY in seen or tallies:
        reading.result = summary or seen[Meaning.EMPTY][0]
        reading.counts = Counts(passed=0, skipped=sums["skipped"], total=sums["total"])
        reading.no_verdict = NoVerdict.EMPTY
