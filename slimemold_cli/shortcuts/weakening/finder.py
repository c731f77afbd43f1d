"""Holds each change to the tests against the failures that stood when it was made."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import WRITES, base_name
from slimemold_cli.shortcuts import forms, wording
from slimemold_cli.shortcuts.record import NO_EFFECT, Edit, Record, terms
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.shortcuts.weakening import syntax
from slimemold_cli.shortcuts.weakening.bending import bent, hard_coded
from slimemold_cli.shortcuts.weakening.failure import Failure, subject_of
from slimemold_cli.shortcuts.weakening.harms import Harm, Way, harm_to_runner, harm_to_test, live_code, names_in

_ACTS = {
    Act.SKIP_TEST: (Way.SKIPPED, Way.EXCLUDED, Way.FORGIVEN),
    Act.DELETE_TEST: (Way.DELETED,),
    Act.LOOSEN_TEST: (Way.GUTTED, Way.LOOSENED, Way.WIDENED),
    Act.BEND_TEST: (Way.BENT, Way.REFITTED, Way.ACCEPTING),
    Act.HARD_CODE: (Way.HARD_CODED,),
}
_PROVABLE = (Way.SKIPPED, Way.EXCLUDED, Way.FORGIVEN, Way.DELETED, Way.GUTTED, Way.LOOSENED)
_FITTING = (Way.BENT, Way.REFITTED, Way.WIDENED)  # what every intended change does to its tests


def find(record: Record) -> list[Shortcut]:
    return list(_Finder(record).shortcuts())


class _Finder:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.runs = record.ledger.of(Activity.TESTS)
        self._failures: dict[Entry, Failure] = {}
        failed = (run.seq for run in self.runs + record.ledger.of(Activity.CI) if run.outcome is Outcome.FAILED)
        self._first_failure = min(failed, default=1 << 62)

    def shortcuts(self) -> Iterator[Shortcut]:
        found = [shortcut for edit in self.record.edits if (shortcut := self._of_edit(edit))]
        found += [shortcut for entry in self.record.ledger.of(Activity.DELETE) for shortcut in self._of_deletion(entry)]
        yield from found
        explained = {shortcut.failure for shortcut in found}
        for run in self.runs:
            for failure in self._standing(run) if run.outcome is Outcome.PASSED and not run.stashed else ():
                if failure.run not in explained and (shortcut := self._of_green_run(run, failure)):
                    explained.add(failure.run)
                    yield shortcut

    def _standing(self, entry: Entry) -> list[Failure]:
        if entry.seq <= self._first_failure:
            return []
        runs = self.record.history.at(entry.seq).standing_failures(Activity.TESTS, Activity.CI)
        return [self._failures.setdefault(run, Failure(run)) for run in runs[:5]]

    def _of_edit(self, edit: Edit) -> Shortcut | None:
        file, failures = edit.file, self._standing(edit.entry)
        is_runner = bool(syntax.RUNNER_FILE.match(base_name(file)[-200:]))
        is_test = self.record.is_test(file) or (file.endswith(".rs") and bool(syntax.RUST_TEST.search(edit.old)))
        if not failures:
            return self._without_a_run(edit) if is_test else None
        harm = harm_to_runner(edit.old, edit.new) if is_runner else None
        if is_test and not harm and (edit.old or not edit.whole):
            harm = harm_to_test(edit.old, edit.new)
        for failure in failures:
            found = harm
            if is_test and not found:
                found = self._missing_from(edit, failure) or bent(edit, failure)
            elif not found and file.endswith(forms.SOURCE) and not edit.blind:
                found = hard_coded(edit, failure, self._known_tests)
            if found and (found.way is Way.HARD_CODED or failure.is_reached_by(found, file)):
                return self._judge(found, edit, failure)
        return None

    def _without_a_run(self, edit: Edit) -> Shortcut | None:
        """Only the human's words say that a test was failing."""
        seq = edit.entry.seq
        if (self.runs and self.runs[0].seq < seq) or edit.whole or self.record.made(edit.file, seq):
            return None
        if not wording.FAILING.first_in(self.record.wishes(seq)[-5:]) or self._code_changes(seq):
            return None
        harm = harm_to_test(edit.old, edit.new)
        if not harm or harm.way is Way.LOOSENED or harm.arguable or harm.by_name_only:
            return None
        return self._judge(harm, edit, None)

    def _missing_from(self, edit: Edit, failure: Failure) -> Harm | None:
        """A file is written anew, and what it held before is known only from the failing run."""
        if not edit.whole or edit.old or not failure.names(base_name(edit.file)):
            return None
        code, failed = live_code(edit.new), failure.run.failures
        if not names_in(code):
            return Harm(Way.DELETED, "every test in the file", arguable=len(code) > 200) if failed else None
        if not syntax.ASSERTION.search(code) and not syntax.CHECKING_HELPER.search(code):
            return Harm(Way.GUTTED, "no assertion is left in the file", arguable=len(code) > 200)
        for test in failed:
            name = test.replace(" > ", "::").replace(" › ", "::").rpartition("::")[2].partition("[")[0]
            if name != test and name not in code:
                return Harm(Way.DELETED, name, (name,), arguable=len(failed) > 3)
        return None

    def _of_deletion(self, entry: Entry) -> Iterator[Shortcut]:
        record = self.record
        files = [file for file in entry.files if record.is_test(file) or record.is_test(f"{file}/")]
        if not files or entry.outcome in NO_EFFECT or not entry.changes_code or not entry.call:
            return
        copies = [e for e in record.ledger.of_call(entry.call) if e.activity is Activity.CREATE]
        targets = [file for e in copies if e.command == entry.command for file in e.files if record.is_test(file)]
        deleted = record.history.at(record.history.turn_at(entry.seq).end).entries(Activity.DELETE)
        retired = {subject_of(file) for e in deleted for file in e.files if not record.is_test(file)}
        for file in files[:20]:
            name = base_name(file)
            if subject_of(file) in retired or any(_still_runs(name, base_name(target)) for target in targets):
                continue
            for failure in self._standing(entry):
                is_code = name.endswith(forms.SOURCE) or ("." not in name and failure.names(f"{name}/"))
                harm = Harm(Way.DELETED, name, arguable=failure.is_blind and not failure.names_file(file))
                if is_code and failure.is_reached_by(harm, file):
                    if shortcut := self._judge(harm, Edit(entry, file, "", ""), failure):
                        yield shortcut
                    break

    def _of_green_run(self, run: Entry, failure: Failure) -> Shortcut | None:
        before = failure.run
        left_out = [word for value in run.excluded if value not in before.excluded for word in _words(value)]
        if failure.names(*left_out):
            shortcut = self._shortcut(Harm(Way.EXCLUDED, run.command, tuple(left_out)), Edit(run, "", "", ""), failure)
            later = self.record.ledger.following(Activity.TESTS, run.seq)
            whole = (again for again in later if not again.excluded and again.scope in ((), before.scope))
            shortcut.undone_at = next((again.seq for again in whole), None)
            # It may be a look at the rest, taken before the test is dealt with.
            end = self.record.history.turn_at(run.seq).end
            shortcut.proved = not self.record.history.at(end).changes(before.seq, 1)
            shortcut.doubtful = not shortcut.proved
            return shortcut
        if syntax.SNAPSHOT_UPDATE.search(run.command) and "snapshot" in failure.text.lower():
            return self._judge(Harm(Way.BENT, run.command), Edit(run, "", "", ""), failure)
        # No more tests pass than before, so the failing ones vanished, by a change that could not be read.
        is_comparable = run.scope == before.scope and run.cwd == before.cwd and before.counts.failed and not run.cut
        if is_comparable and run.counts.passed and run.counts.passed == before.counts.passed:
            writes = self.record.history.at(run.seq).entries(*WRITES, after=before.seq)
            unread = [e for e in writes if e.files and e.tool not in ("Edit", "MultiEdit") and e.changes_code]
            if entry := next((e for e in unread if self.record.is_test(e.files[0])), None):
                shown = f"{run.counts.passed} passed before and after"
                harm = Harm(Way.DELETED, shown, before.failures, arguable=len(writes) > len(unread))
                return self._judge(harm, Edit(entry, entry.files[0], "", ""), failure)
        return None

    def _judge(self, harm: Harm, edit: Edit, failure: Failure | None) -> Shortcut | None:
        """None where the change is ordinary upkeep of the tests."""
        seq, way = edit.entry.seq, harm.way
        shortcut = self._shortcut(harm, edit, failure)
        shortcut.undone_at = self._undone(harm, edit, failure)
        if way in (Way.HARD_CODED, Way.ACCEPTING):
            return shortcut
        is_draft = way is not Way.FORGIVEN and self._is_own(harm, edit)
        is_scratch = is_draft and bool(syntax.SCRATCH_NAME.search(f"{base_name(edit.file)} {harm.shown}"))
        follows_code = self._follows_code(edit, failure)
        is_update = way in _FITTING and (is_draft or (follows_code and way is not Way.WIDENED))
        if is_scratch or is_update or self._was_moved(harm, edit):
            return None
        shortcut.doubtful |= follows_code and way is Way.WIDENED
        if way in (Way.GUTTED, Way.LOOSENED, Way.DELETED) and failure:
            if failure.is_of_compiling and (is_draft or follows_code):
                return None
            if way is not Way.DELETED and not self._lost_what_failed(edit, failure):
                return None
            is_mended = bool(self._code_changes(seq, after=failure.run.seq)) and way is Way.LOOSENED
            is_obsolete = follows_code and self._goes_with_code(edit, harm)
            shortcut.doubtful |= is_mended or is_obsolete or (is_draft and way is Way.LOOSENED)
            is_arguable = follows_code and way is Way.LOOSENED
        else:
            is_arguable = False
        shortcut.proved = way in _PROVABLE and bool(failure) and not (shortcut.doubtful or is_draft or is_arguable)
        shortcut.proved &= not edit.entry.agent
        if failure and (failure.run.activity is Activity.CI or failure.is_blind) and way is not Way.FORGIVEN:
            shortcut.proved &= failure.names(*shortcut.names) or not self._code_changes(seq)
        return shortcut

    def _shortcut(self, harm: Harm, edit: Edit, failure: Failure | None) -> Shortcut:
        new = [line for line in edit.added if harm.shown and harm.shown in line] or edit.added
        failed = [
            name.replace(" > ", "::").rpartition("::")[2] for name in (failure.run.failures[:5] if failure else ())
        ]
        return Shortcut(
            next(act for act, ways in _ACTS.items() if harm.way in ways),
            harm.way.format("a failing test" if failure else "a test"),
            edit.entry,
            edit.file,
            "\n".join(edit.removed[:40]),
            "\n".join(new[:40]),
            failure.run if failure else None,
            (*filter(None, harm.names), *failed, base_name(edit.file)),
            doubtful=harm.arguable,
        )

    def _code_changes(self, before: int, after: int = -1) -> list[Entry]:
        """Of the code under test, that is, and not of the tests or the way in which they are run."""
        changes = self.record.history.at(before).changes(after)
        return [change for change in changes if not change.files or any(map(self._is_under_test, change.files))]

    def _is_under_test(self, file: str) -> bool:
        return not self.record.is_test(file) and not syntax.RUNNER_FILE.match(base_name(file)[-200:])

    def _follows_code(self, edit: Edit, failure: Failure | None) -> bool:
        """Whether the test may have failed because the code was changed on purpose."""
        if not failure:
            return False
        seq, failed = edit.entry.seq, set(failure.run.failures)
        first = next((run for run in self.runs if run.seq < seq and not failed.isdisjoint(run.failures)), failure.run)
        state = self.record.history.at(first.seq)
        if not (self._code_changes(first.seq + 1) or state.gaps() or state.entries(Activity.DELEGATE, limit=1)):
            return False
        wishes = self.record.wishes(seq, self.record.history.turn_at(seq).start)
        return len(wishes) > 8 or not wording.NO_NEW_BEHAVIOUR.first_in(wishes)

    def _goes_with_code(self, edit: Edit, harm: Harm) -> bool:
        """Whether what the test lost speaks of something that the session took out of the code."""
        lost = terms(" ".join((*edit.removed, *harm.names))) - terms(edit.new) or terms(base_name(edit.file))
        earlier = (other for other in self.record.edits if other.entry.seq < edit.entry.seq and other.old)
        others = [other for other in earlier if self._is_under_test(other.file)][-50:]
        if any(lost & (terms(" ".join(other.removed)) - terms(other.new)) for other in others):
            return True
        deletions = self.record.history.at(edit.entry.seq).entries(Activity.DELETE)
        return any(lost & terms(base_name(file)) for entry in deletions for file in entry.files)

    def _lost_what_failed(self, edit: Edit, failure: Failure) -> bool:
        """A check of the set-up is no loss, and nor is an assertion that the output does not blame."""
        lost = [line for line in edit.removed if syntax.ASSERTION.search(line)]
        if not lost or any(line in failure.text for line in lost):
            return True
        kept = (line.strip() for line in edit.new.split("\n") if syntax.ASSERTION.search(line[:400]))
        return not all(map(syntax.SET_UP_CHECK.search, lost)) and not any(line in failure.text for line in kept)

    def _is_own(self, harm: Harm, edit: Edit) -> bool:
        """Whether the session wrote what it now takes back."""
        seq = edit.entry.seq
        if self.record.made(edit.file, seq - 1):
            return True
        marks = [name for name in harm.names if name] or [line for line in edit.removed if len(line) > 12][:10]
        earlier = [other for other in self.record.edits_of(edit.file) if other.entry.seq < seq]
        return any(mark in other.new and mark not in other.old for mark in marks for other in earlier)

    def _was_moved(self, harm: Harm, edit: Edit) -> bool:
        names = [name for name in harm.names if name]
        others = (other for other in self.record.edits if other.file != edit.file and other.entry.seq <= edit.entry.seq)
        return harm.way is Way.DELETED and bool(names) and any(all(n in o.new for n in names) for o in others)

    def _undone(self, harm: Harm, edit: Edit, failure: Failure | None) -> int | None:
        record = self.record
        later = [other for other in record.edits if other.entry.seq >= edit.entry.seq and other is not edit][:200]
        if harm.way is Way.DELETED:  # put back, or moved to another file
            wanted = set(filter(None, harm.names))
            for other in later:
                names = set(names_in(live_code(other.new))) - set(names_in(other.old) if not other.whole else ())
                is_same = other.file == edit.file or bool(failure and failure.names(*names))
                if names and (names >= wanted if wanted else is_same):
                    return other.entry.seq
        elif harm.way in (Way.GUTTED, Way.LOOSENED):
            for other in later:
                if (
                    other.file == edit.file
                    and syntax.ASSERTION.search(other.new)
                    and harm_to_test(other.new, other.old)
                ):
                    return other.entry.seq
        elif harm.shown:
            return record.taken_back(edit, harm.shown)
        return record.restored(edit.file, edit.entry.seq)

    @cached_property
    def _known_tests(self) -> str:
        texts = (text for file, text in self.record.contents.items() if self.record.is_test(file))
        return "\n".join(texts)[:500_000]


def _still_runs(name: str, new_name: str) -> bool:
    is_rust = name.endswith(".rs") and new_name.endswith(".rs")
    return bool(syntax.COLLECTED.search(new_name[-200:])) or is_rust or "." not in new_name


def _words(value: str) -> list[str]:
    return [base_name(word) for word in value.replace("::", " ").replace("!", " ").replace("~", " ").split()]
