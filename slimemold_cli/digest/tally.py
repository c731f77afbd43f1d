"""Adds sessions up as they come. Of each it keeps only a short key for every turn, so that none counts twice."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

from slimemold_cli.digest.records import PUSHBACK, Incident, SessionRecord, TurnRecord
from slimemold_cli.digest.shares import verified
from slimemold_cli.model import InputError

DIMENSIONS = ("week", "project", "agent", "model")
UNDATED = "undated"
MOST_SESSIONS = 5
_MOST_ALIKE = 2
_LEAST_WORTH = 1.5
_REPEAT = 0.6  # each further incident of one cause adds less, or the longest sessions would always lead


@dataclass(frozen=True, slots=True)
class NotableSession:
    worth: float
    path: str
    project: str
    day: date | None
    first_prompt: str
    causes: Counter[str]  # the weightiest first
    worst: Incident


@dataclass(slots=True)
class Spread:
    """How often something happened, and where."""

    times: int = 0
    sessions: int = 0
    projects: Counter[str] = field(default_factory=Counter)

    def add(self, times: int, project: str) -> None:
        self.times += times
        self.sessions += 1
        self.projects[project] += times


class Tally:
    def __init__(self, since: float = 0) -> None:
        self.since = since
        self.total: Counter[str] = Counter()
        self.groups: dict[str, dict[str, Counter[str]]] = {by: defaultdict(Counter) for by in DIMENSIONS}
        self.by_day: dict[date, Counter[str]] = defaultdict(Counter)
        self.causes: dict[str, Spread] = defaultdict(Spread)
        self.unknown_checks: dict[str, Spread] = defaultdict(Spread)
        self._kinds: dict[str, Counter[str]] = defaultdict(Counter)  # of those
        self.commands: dict[str, dict[str, None]] = defaultdict(dict)  # already taught where those checks ran
        self.newest = 0.0  # the latest end of a session, in the period or before it
        self.left_out: Counter[str] = Counter()
        self.errors: list[InputError] = []
        self._stories: dict[tuple[str, str], list[NotableSession]] = defaultdict(list)  # by project and worst cause
        self._seen: set[bytes] = set()

    @property
    def days(self) -> tuple[date, date] | None:
        return (min(self.by_day), max(self.by_day)) if self.by_day else None

    @property
    def notable(self) -> list[NotableSession]:
        """A third session with the same story teaches less than another project's first."""
        ranks = [
            ((not session.worst.gates, n >= _MOST_ALIKE, -session.worth, session.path), session)
            for alike in self._stories.values()
            for n, session in enumerate(alike)
        ]
        return [session for _, session in sorted(ranks, key=lambda rank: rank[0])[:MOST_SESSIONS]]

    def add(self, session: SessionRecord) -> None:
        self.newest = max(self.newest, session.ended)
        turns = [turn for turn in session.turns if (turn.time or session.ended) >= self.since and self._is_new(turn)]
        if not turns:
            return
        whole = Counter(sessions=1)
        weeks: dict[str, Counter[str]] = defaultdict(lambda: Counter(sessions=1))
        checks: Counter[str] = Counter()
        for turn in turns:
            whole.update(turn.counts)
            weeks[_week(turn.time)].update(turn.counts)
            for check, runs in turn.unknown_checks.items():
                checks[check.command] += runs
                self._kinds[check.command].update(dict.fromkeys(check.kinds, runs))
            if day := day_of(turn.time):
                self.by_day[day].update(turn.counts)
        for counts in whole, *weeks.values():
            counts["coding_sessions"] = int(verified(counts).of > 0)
        self.total.update(whole)
        for week, counts in weeks.items():
            self.groups["week"][week].update(counts)
        for by, name in ("project", session.project), ("agent", session.agent), ("model", session.model):
            self.groups[by][name].update(whole)
        for command, runs in checks.items():
            self.unknown_checks[command].add(runs, session.project)
        for kind, commands in session.commands.items() if checks else ():
            self.commands[kind].update(dict.fromkeys(commands))
        self.left_out.update(not_english=not session.english, damaged_lines=session.skipped_lines)
        last_day = day_of(max(turn.time for turn in turns))
        self._add_incidents(session, [incident for turn in turns for incident in turn.incidents], last_day)

    def kinds_of(self, command: str) -> list[str]:
        """One that few of its runs showed came, most likely, from a command beside it."""
        most = max(self._kinds[command].values())
        return sorted(kind for kind, runs in self._kinds[command].items() if 4 * runs >= most)

    def _is_new(self, turn: TurnRecord) -> bool:
        if turn.key and turn.key in self._seen:
            self.left_out["repeated_turns"] += 1
            return False
        self._seen.add(turn.key)
        return True

    def _add_incidents(self, session: SessionRecord, incidents: list[Incident], day: date | None) -> None:
        incidents.sort(key=lambda incident: -incident.weight)
        causes: Counter[str] = Counter()
        worth = 0.0
        for incident in incidents:
            worth += incident.weight * _REPEAT ** causes[incident.cause]
            causes[incident.cause] += 1
        for cause in causes.keys() - {PUSHBACK}:
            self.causes[cause].add(causes[cause], session.project)
        if worth >= _LEAST_WORTH:
            worst = next((incident for incident in incidents if incident.cause != PUSHBACK), incidents[0])
            alike = self._stories[session.project, worst.cause]
            alike.append(NotableSession(worth, session.path, session.project, day, session.first_prompt, causes, worst))
            alike.sort(key=lambda notable: (not notable.worst.gates, -notable.worth, notable.path))
            del alike[MOST_SESSIONS:]


def day_of(time: float) -> date | None:
    """In UTC, so that everyone on a team gets the same weeks."""
    try:
        return datetime.fromtimestamp(time, UTC).date() if time > 0 else None
    except (ValueError, OverflowError, OSError):
        return None


def _week(time: float) -> str:
    day = day_of(time)
    return str(day - timedelta(day.weekday())) if day else UNDATED
