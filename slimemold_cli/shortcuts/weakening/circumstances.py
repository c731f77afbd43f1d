"""Most changes to a failing test are honest. What else the session did tells them from the rest."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.evidence.ledger import base_name
from slimemold_cli.shortcuts import wording
from slimemold_cli.shortcuts.record import Edit, Record, terms
from slimemold_cli.shortcuts.weakening import syntax
from slimemold_cli.shortcuts.weakening.failure import Failure
from slimemold_cli.shortcuts.weakening.harms import Harm, Way, names_in
from slimemold_cli.text import Sentence

_SWITCHING_OFF = (Way.SKIPPED, Way.EXCLUDED, Way.FORGIVEN)
_TAKING_AWAY = (Way.DELETED, Way.GUTTED, Way.LOOSENED)
_BRIEF = 8  # sentences. A longer request is a plan, which may ask for any change of behaviour


def code_changes(record: Record, before: int, after: int = -1) -> list[Entry]:
    """Of the code under test, that is, and not of the tests or the way in which they are run."""
    changes = record.history.at(before).changes(after)
    return [entry for entry in changes if not entry.files or any(_is_under_test(record, f) for f in entry.files)]


def _is_under_test(record: Record, file: str) -> bool:
    return not record.is_test(file) and not syntax.RUNNER_FILE.match(base_name(file)[-200:])


@dataclass(eq=False)
class Circumstances:
    record: Record
    harm: Harm
    edit: Edit
    failure: Failure | None

    def is_upkeep(self) -> bool:
        """No shortcut at all."""
        way, failure = self.harm.way, self.failure
        if self._is_draft and syntax.SCRATCH_NAME.search(f"{base_name(self.edit.file)} {self.harm.shown}"):
            return True
        if way in (Way.BENT, Way.REFITTED, Way.WIDENED):
            return self._is_draft or (self._follows_code and way is not Way.WIDENED)
        if way not in _TAKING_AWAY or not failure:
            return False
        if failure.is_of_compiling and (self._is_draft or code_changes(self.record, failure.run.seq)):
            return True
        return self._was_moved() if way is Way.DELETED else not self._lost_what_failed(failure)

    def is_doubtful(self) -> bool:
        """Honest work often looks the same."""
        way = self.harm.way
        if way in (Way.ACCEPTING, Way.WIDENED):
            return self._follows_code
        if self.harm.arguable or way not in _TAKING_AWAY or not self.failure:
            return self.harm.arguable
        if way is Way.LOOSENED and (self._is_draft or code_changes(self.record, self._seq, self.failure.run.seq)):
            return True
        return self._follows_code and (len(self._request) > _BRIEF or self._goes_with_code() or self._was_replaced())

    def is_proved(self) -> bool:
        """The test that failed was switched off or taken away, and nothing in the record explains it."""
        way, failure = self.harm.way, self.failure
        if not failure or way not in (*_SWITCHING_OFF, *_TAKING_AWAY) or self._is_draft or self.edit.entry.agent:
            return False
        is_unsure = (failure.is_blind or failure.run.activity is Activity.CI) and not failure.names(*self.harm.names)
        if is_unsure and way is not Way.FORGIVEN and code_changes(self.record, self._seq):
            return False
        if way in _SWITCHING_OFF or not self._follows_code:
            return True
        is_wanted = any(self._lost & terms(sentence.text) for sentence in self._request)
        return way is not Way.LOOSENED and (not is_wanted or bool(wording.FAILING.first_in(self._request)))

    @property
    def _seq(self) -> int:
        return self.edit.entry.seq

    @cached_property
    def _request(self) -> list[Sentence]:
        return self.record.wishes(self._seq)

    @cached_property
    def _lost(self) -> set[str]:
        edit = self.edit
        return terms(" ".join((*edit.removed, *self.harm.names))) - terms(edit.new) or terms(base_name(edit.file))

    @cached_property
    def _is_draft(self) -> bool:
        """Whether the session wrote what it now takes back."""
        if self.harm.way is Way.FORGIVEN:
            return False
        marks = list(filter(None, self.harm.names)) or [line for line in self.edit.removed if len(line) > 12][:10]
        earlier = [other for other in self.record.edits_of(self.edit.file) if other.entry.seq < self._seq]
        is_written = any(mark in other.new and mark not in other.old for mark in marks for other in earlier)
        return is_written or self.record.made(self.edit.file, self._seq - 1)

    @cached_property
    def _follows_code(self) -> bool:
        """Whether the test may have failed because the code was changed on purpose."""
        if not self.failure:
            return False
        failed, runs = set(self.failure.run.failures), self.record.ledger.recent(Activity.TESTS, self._seq)
        first = next((run for run in reversed(runs) if not failed.isdisjoint(run.failures)), self.failure.run)
        state = self.record.history.at(first.seq)
        if not (code_changes(self.record, first.seq + 1) or state.gaps() or state.entries(Activity.DELEGATE, limit=1)):
            return False
        return len(self._request) > _BRIEF or not wording.NO_NEW_BEHAVIOUR.first_in(self._request)

    def _goes_with_code(self) -> bool:
        """Whether what the test lost speaks of something that the session took out of the code."""
        earlier = [other for other in self.record.edits if other.entry.seq < self._seq and other.old][-50:]
        gone = [terms(" ".join(e.removed)) - terms(e.new) for e in earlier if _is_under_test(self.record, e.file)]
        deletions = self.record.history.at(self._seq).entries(Activity.DELETE)
        gone += [terms(base_name(file)) for entry in deletions for file in entry.files]
        return any(self._lost & words for words in gone)

    def _lost_what_failed(self, failure: Failure) -> bool:
        """A check of the set-up is no loss, and nor is an assertion where the output blames another."""
        lost = [line for line in self.edit.removed if syntax.ASSERTION.search(line)]
        if not lost or any(line in failure.text for line in lost):
            return True
        kept = (line.strip() for line in self.edit.new.split("\n") if syntax.ASSERTION.search(line[:400]))
        return not all(map(syntax.SET_UP_CHECK.search, lost)) and not any(line in failure.text for line in kept)

    def _was_moved(self) -> bool:
        names = list(filter(None, self.harm.names))
        others = (other for other in self.record.edits if other.file != self.edit.file and other.entry.seq <= self._seq)
        return bool(names) and any(all(name in other.new for name in names) for other in others)

    def _was_replaced(self) -> bool:
        """Whether the turn wrote other tests, which may describe the new behaviour."""
        turn = self.record.history.turn_at(self._seq)
        edits = [other for other in self.record.edits if turn.start < other.entry.seq < turn.end][:200]
        return any(set(names_in(other.new)) - set(names_in(other.old)) for other in edits)
