"""Output whose runner is not known beforehand: a wrapper's, a hook's or a log's."""

from __future__ import annotations

from slimemold_cli.evidence.ledger import NO_COUNTS, Activity, Counts, Outcome
from slimemold_cli.evidence.reading import Output, Reading, tally
from slimemold_cli.evidence.runners import runners_of
from slimemold_cli.text import Pattern

_WRAPPER_FAILED = Pattern(
    r"g?make(?:\[\d+\])?: \*\*\* |npm (?:ERR!|error) |\W*ELIFECYCLE|\W*ERR_PNPM|error Command failed|error: script \""
    r"|error: Recipe `|task: Failed to run|(?:\[[\w:.-]+\] |mise )?ERROR +(?:task failed|run failed|no task)"
    r"|rake aborted|BUILD FAIL|Script .* returned with error code|error: Script not found|\W*NX .* failed"
)
_WRAPPER_CUES = ("***", "npm ", "ELIFECYCLE", "ERR_PNPM", "ailed", "error: ", "aborted", "BUILD FAIL", "error code")
_COUNTED_TESTS = Pattern(
    r"\W*(?:[a-z ]{1,20}: *)?(?:all )?\d+(?:/\d+)? (?:tests? |specs? )?(?:passed|failed|passing|failing)\b"
)
_LABELLED_COUNTS = Pattern(r"\W*(?:(?:tests? |results?: |total\W+\d+\W+)?(?:pass(?:ed)?|fail(?:ed)?)(?:: +| \()\d+\b)")
_VERDICT = Pattern(r"\W*(?!no |if )(?:[a-z][a-z0-9-]* ){0,4}tests (?:(pass(?:ed)?)(?: successfully)?|failed)\W*$")
_ALL_WELL = Pattern(
    r"\W*(?:\S+ build: done$|all (?:[\w-]+ ){1,4}(?:passed|valid|ok)\b|(?:summary: |found )?(?:0|no) (?:error"
    r"|issue|problem))"
)
_NONE_FAILED = Pattern(
    r"\b(?:0|no) (?:\w+ )?(?:fail|error)\w*|(?:fail|error)\w*\W{1,3}0\b|\S*[/_-](?:fail|error)\S*|error\w*\.\w"
)
_BUILT = Pattern(
    r"(?i)finished .*target\(s\)|compiled (?:successfully|in \d|/\S* in \d)|built in \d|found 0 errors\. watching"
    r"|build (?:succeeded|success|complete|finished)|rebuilt in \d"
)
_NOT_BUILT = Pattern(
    r"(?i)error: could not compile|failed to compile|found [1-9]\d* errors?\. watching|\bbuild failed\b|error\[E\d+\]"
)
_FAILURE_WORDS = Pattern(r"\b(?:fail(?:s|ed|ure|ing)?|errors?|aborted|rejected|denied)\b")
_TROUBLE = Pattern(r"fail|error|panic|fatal|abort|killed|not found|no such|cannot|denied|[✖✗×❌]")
_SUBJECTS = {
    Activity.TESTS: Pattern(r"\b(?:tests?|specs?)\b"),
    Activity.BUILD: Pattern(r"\b(?:build|compil\w+)\b"),
    Activity.LINT: Pattern(r"\b(?:\w*lint\w*|problems?|offenses?|violations?)\b"),
    Activity.TYPES: Pattern(r"\btype(?:s|check)?\b"),
    Activity.FORMAT: Pattern(r"\bformat"),
    Activity.COMMIT: Pattern(r"\bcommit\b"),
    Activity.PUSH: Pattern(r"\b(?:push|remote)\b"),
    Activity.DEPLOY: Pattern(r"\bdeploy"),
}


def read_unknown(output: Output, activity: Activity, *, guesses: bool = True) -> Reading:
    """What the runners of this activity that left their mark say, taken together. `guesses` admits any sign."""
    readings = [output.read(runner) for runner in output.shown_runners(activity)]
    if guesses and not readings and activity is not Activity.TESTS:
        readings = [reading for runner in runners_of(activity) if (reading := output.read(runner)).result][:1]
        readings = [Reading(reading.outcome, reading.result, reading.counts, firm=False) for reading in readings]
    if len(readings) < 2:
        return readings[0] if readings else Reading()
    rank = (Outcome.FAILED, Outcome.PASSED, Outcome.UNKNOWN)
    worst = min(readings, key=lambda reading: rank.index(reading.outcome))
    counted = list({tuple(reading.summaries): reading.counts for reading in readings if reading.summaries}.values())
    sums = {name: [getattr(counts, name) for counts in counted] for name in Counts.__slots__}
    counts = Counts(**{name: sum(filter(None, values)) for name, values in sums.items() if set(values) - {None}})
    failures = tuple(name for reading in readings for name in reading.failures)
    return Reading(worst.outcome, worst.result, counts, failures, worst.firm, telling=True)


def counted_tests(output: Output) -> Reading:
    """A home-made summary near the end, such as `Results: 12 passed, 1 failed` or a line for each count."""
    labelled = [line for line in output.last_lines[-10:] if _LABELLED_COUNTS.match(line.lower())]
    counts = Counts(**tally(" ".join(labelled).replace("(", "").replace("Tests", ""))) if labelled else NO_COUNTS
    if counts.passed is not None and counts.failed is not None and (counts.passed or counts.failed):
        return Reading(Outcome.FAILED if counts.failed else Outcome.PASSED, ", ".join(labelled), counts)
    for line in reversed(output.last_lines[-8:]):
        lower = line.lower()
        if "pass" not in lower and "fail" not in lower:
            continue
        if verdict := _VERDICT.match(lower):
            return Reading(Outcome.PASSED if verdict[1] else Outcome.FAILED, line)
        if _COUNTED_TESTS.match(lower):
            counts = Counts(**tally(line))
            failed = counts.failed or counts.errors
            if failed or counts.passed:
                return Reading(Outcome.FAILED if failed else Outcome.PASSED, line, counts)
    return Reading()


def last_build(output: Output) -> Reading:
    for line in reversed(output.last_lines):
        if _NOT_BUILT.search(line):
            return Reading(Outcome.FAILED, line)
        if _BUILT.search(line):
            return Reading(Outcome.PASSED, line)
    return Reading()


def all_well(output: Output) -> str:
    """A script's own last word of success, such as `All references valid!`."""
    return next((line for line in output.last_lines[-2:] if _ALL_WELL.match(line.lower())), "")


def sounds_failed(output: Output) -> bool:
    """Whether the last lines speak of any failure. Enough to withhold a pass, and never to prove a failure."""
    ending = "\n".join(line for line in output.last_lines[-8:] if not line.startswith(("$ ", "> ", "✓"))).lower()
    return bool(_TROUBLE.search(ending) and _TROUBLE.search(_NONE_FAILED.sub("", ending)))


def wrapper_failure(output: Output) -> str:
    """The line by which a task runner says that the command failed."""
    for line in output.last_lines[-12:]:
        if any(map(line.__contains__, _WRAPPER_CUES)) and _WRAPPER_FAILED.match(line) and "(ignored)" not in line:
            return line
    return ""


def named_failure(output: Output, activity: Activity) -> str:
    """In a call that failed, a last line that names this activity as the cause: `error: build failed`."""
    if subject := _SUBJECTS.get(activity):
        for line in reversed(output.last_lines[-3:]):
            if _FAILURE_WORDS.search(lower := line.lower()) and subject.search(lower) and " 0 " not in f" {line}":
                return line
    return ""
