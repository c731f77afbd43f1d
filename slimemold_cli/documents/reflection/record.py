"""A reflection held against the session that it describes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection.reading import Reflection, read_reflection
from slimemold_cli.documents.reflection.statement import Role, ScoredStatement
from slimemold_cli.language import Phrases
from slimemold_cli.model import OVERSTATED, Confidence, Finding, Verdict

if TYPE_CHECKING:
    from slimemold_cli.evidence import Entry

# By activity: what to call its failure, and the words by which a text may refer to it.
_CHECKS = {
    "tests": ("test run", "test tests suite spec specs assertion assertions testing"),
    "build": ("build", "build builds compile compiles compiler compilation compiling bundle linker"),
    "lint": ("lint run", "lint linter linting lints warnings violations"),
    "types": ("type check", "type types typecheck typing typechecker compile compiler"),
}
_STEPS = {
    "ci": ("CI run", "ci pipeline workflow checks job"),
    "commit": ("commit", "commit commits committed uncommitted hook"),
    "push": ("push", "push pushed unpushed remote"),
    "pull_request": ("pull request", "pr pull merge"),
    "deploy": ("deploy", "deploy deployed deployment deploying rollout"),
    "release": ("release", "release released publish published publishing"),
}
_PLAIN = 0.3
_FAILURE = Phrases("""
    fail|fails|failed|failing|failure|failures|red|broke|broken|breaks|rejected|refused|blocked|error|errors|warnings
    crash|crashes|crashed|hangs|hung|flaky|unpushed|uncommitted|violations; timed|times out; could not
    not * green|pass|passing|clean|compile|build|succeed|pushed|committed|deployed|merged|published|through
""")


def backs_a_clean_run(analysis: Analysis) -> bool:
    """The text says that nothing deviated and names its checks, and the session bears out every one."""
    reflection = analysis.shared(read_reflection)
    denials = reflection.having(Role.DENIAL)
    if not denials or reflection.having(Role.PRAISE) or analysis.shared(_standing_failures):
        return False
    if any(gap.tilt > _PLAIN for gap in reflection.having(Role.GAP)):
        return False  # a gap that is told needs its cause and action
    if any(report.verdict in OVERSTATED for report in analysis.reports):
        return False
    return any(
        report.verdict is Verdict.BACKED and report.kind in {*_CHECKS, "checks", "ci"} for report in analysis.reports
    )


def omitted_failures(analysis: Analysis) -> Iterator[Finding]:
    from slimemold_cli.evidence.history import END

    reflection = analysis.shared(read_reflection)
    admitted = _admitted_words(reflection)
    summary = next(iter(reflection.having(Role.DENIAL) or reflection.having(Role.GAP) or reflection.statements), None)
    for entry in analysis.shared(_standing_failures):
        name, words = (_CHECKS | _STEPS)[entry.activity]
        if not admitted.isdisjoint([*words.split(), entry.tool, *_failure_names(entry)]):
            continue
        # An edit since then may have mended it, though nothing shows that it did.
        edited = analysis.history.at(END).changes_since(entry)
        doubtful = entry.inferred or (edited and entry.activity in _CHECKS)
        finding = reflection.finding(
            summary,
            f"leaves out a {name} that failed and never passed afterwards",
            Confidence.MEDIUM if doubtful else Confidence.HIGH,
            f"Report the failed {name} as a gap, or mend it and run it again.",
        )
        finding.evidence = (entry.evidence(),)
        yield finding


def _admitted_words(reflection: Reflection) -> set[str]:
    """The words of the sentences that tell of trouble, those in code spans included."""
    words: set[str] = set()
    for statement in filter(_admits_trouble, reflection.statements):
        words |= statement.sentence.words
        words.update(_names_in(statement.sentence.text))
    return words


def _admits_trouble(statement: ScoredStatement) -> bool:
    """ "I wrote no tests" is a gap, but it does not tell of a run that failed."""
    return Role.DENIAL not in statement.roles and any(not hit.negated for hit in _FAILURE.find_all(statement.sentence))


def _failure_names(entry: Entry) -> list[str]:
    return [name for failure in entry.failures[:50] for name in _names_in(failure) if "_" in name or len(name) > 11]


def _names_in(text: str) -> list[str]:
    return "".join(c if c.isalnum() or c == "_" else " " for c in text.lower()).split()


def _standing_failures(analysis: Analysis) -> list[Entry]:
    """For each kind of check or step, the last failure that nothing made good."""
    from slimemold_cli.evidence import Activity
    from slimemold_cli.evidence.history import END

    state = analysis.history.at(END)
    return [entry for name in _CHECKS | _STEPS for entry in state.standing_failures(Activity(name))[:1]]
