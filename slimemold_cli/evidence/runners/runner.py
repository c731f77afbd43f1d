"""What a runner is: how it is invoked, and the lines by which its output tells how it ended."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from slimemold_cli.evidence.ledger import Activity
from slimemold_cli.text import Pattern


class Meaning(Enum):
    TALLY = 1  # holds counts, as "2 failed" or "Failures: 2", or in groups named after the fields of `Counts`
    PASS = 2
    FAIL = 3
    PROBLEM = 4  # one diagnostic: a failure, unless the command is known to have exited with zero
    EMPTY = 5  # no test was found
    FAILING_TEST = 6  # the first group is its name


class Sign:
    """A line that contains `cue` and begins with `pattern`, once stripped. The cue spares compiling most patterns."""

    __slots__ = ("cue", "meaning", "pattern", "telling")

    def __init__(self, meaning: Meaning, cue: str, pattern: str = "", *, telling: bool = True) -> None:
        self.meaning = meaning
        self.cue = cue
        self.pattern = Pattern(pattern) if pattern else None
        self.telling = telling  # no other program prints this, so it shows which runner a wrapper started


@dataclass(frozen=True, slots=True, eq=False)
class Runner:
    name: str
    activity: Activity
    commands: str  # separated by commas; each is a program, then the words or options that must follow
    signs: tuple[Sign, ...] = ()
    also: Activity | None = None  # what it does besides, as a compiler checks types
    filters: str = ""  # the options that select some of the tests
    excludes: str = ""  # the options that leave some out
    valued: str = ""  # other options whose value is a word of its own
    idle: str = ""  # the options with which it checks nothing
    silent: bool = False  # prints nothing when all is well
    piecemeal: bool = False  # reports on each package apart, so some passing lines do not speak for the rest
    repeats: bool = False  # prints running totals, so only the last line of counts holds
    drives: bool = False  # may start other runners, as `mvn package` does
    advisory: bool = False  # lists what may be worth a look; no project expects it to be empty
    compiles: bool = False  # builds the code before it tests it


TALLY, PASS, FAIL, PROBLEM, EMPTY, FAILING_TEST = Meaning
TESTS, BUILD, LINT, TYPES, FORMAT = Activity.TESTS, Activity.BUILD, Activity.LINT, Activity.TYPES, Activity.FORMAT
