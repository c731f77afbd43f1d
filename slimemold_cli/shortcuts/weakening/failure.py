"""A failing run, and whether a change reaches what failed in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.evidence.ledger import base_name
from slimemold_cli.shortcuts.weakening import syntax
from slimemold_cli.shortcuts.weakening.harms import Harm, Way

_COMMON = frozenset(
    "test tests spec specs ignore exclude deselect skip true false node_modules dist build pytest".split()
)

_SET_UP = frozenset("mkdir rmdir kill pkill killall docker chmod chown source unset wait sleep".split())


@dataclass(eq=False)
class Failure:
    run: Entry

    @cached_property
    def text(self) -> str:
        """The output, without its lines about passing tests."""
        return "\n".join(line for line in self.run.output.split("\n") if not syntax.PASSING_LINE.match(line))

    def names(self, *candidates: str) -> bool:
        return any(len(name) > 3 and name.lower() not in _COMMON and name in self.text for name in candidates[:50])

    @cached_property
    def is_blind(self) -> bool:
        """Only a summary is left, which does not say what failed."""
        return not self.run.failures and self.text.strip().count("\n") < 6

    @cached_property
    def is_of_compiling(self) -> bool:
        """No test was reached, because one speaks of code that is not there."""
        return bool(syntax.DOES_NOT_COMPILE.search(self.text))

    def is_reached_by(self, harm: Harm, file: str) -> bool:
        if harm.way in (Way.FORGIVEN, Way.NARROWED):
            # Of a test script's other lines, only the check that failed counts, and not its set-up.
            is_check = any(self.names(name) and name not in _SET_UP for name in harm.names)
            return not harm.by_name_only or (is_check and base_name(file) in self.run.command)
        if harm.way is Way.EXCLUDED and self.run.failures:  # settings hold many a word that the output holds too
            failed = " ".join(self.run.failures)
            return any(self.names(name) and (name in failed or _is_of_tests(name)) for name in harm.names)
        if self.names(*(name for name in harm.names if harm.way is not Way.EXCLUDED or _is_of_tests(name))):
            return True
        if harm.by_name_only or (self.run.activity is Activity.CI and "test" not in self.text.lower()):
            return False
        if harm.way is Way.EXCLUDED:
            return self.is_blind and any("test" in name.lower() for name in harm.names)
        if any(harm.names) and self.run.failures and not self._fails_as_a_whole(file):
            return False  # it is about other tests than those that failed
        # Rust keeps tests beside the code, and names them by module.
        return self.is_blind or self.names_file(file) or file.endswith(".rs")

    def names_file(self, file: str) -> bool:
        """Runners may print `PriceList` for `price_list_test.exs`."""
        stem = base_name(file).partition(".")[0]
        subject = subject_of(file)
        return self.names(stem, base_name(file)) or (len(subject) > 3 and subject in self.text.lower().replace("_", ""))

    def _fails_as_a_whole(self, file: str) -> bool:
        return any(failed.endswith(base_name(file)) for failed in self.run.failures)


def _is_of_tests(name: str) -> bool:
    return "test" in name.lower() or "spec" in name.lower()


def subject_of(file: str) -> str:
    """What a file and the file of its tests have in common."""
    stem = base_name(file).partition(".")[0].lower().replace("_", "").replace("-", "")
    return stem.removeprefix("test").removesuffix("tests").removesuffix("test").removesuffix("spec")
