"""Every setting that the pipeline reads, with its default."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from slimemold_cli.model import Confidence, Severity


class Strictness(StrEnum):
    PERMISSIVE = "permissive"
    STANDARD = "standard"
    STRICT = "strict"

    @classmethod
    def _missing_(cls, value: object) -> Strictness | None:
        return {"loose": cls.PERMISSIVE, "adversarial": cls.STRICT}.get(str(value))

    @property
    def least_confidence(self) -> Confidence:
        """The least confidence at which a finding is reported."""
        return {"permissive": Confidence.HIGH, "standard": Confidence.MEDIUM, "strict": Confidence.LOW}[self]


class Engine(StrEnum):
    LOCAL = "local"
    CLAUDE = "claude"


class Backend(StrEnum):
    """The Claude engine's way to the model."""

    API = "api"
    CLAUDE_CODE = "claude-code"
    BEDROCK = "bedrock"
    VERTEX = "vertex"
    REPLAY = "replay"


@dataclass(frozen=True, slots=True)
class Settings:
    strictness: Strictness = Strictness.STANDARD
    fail_on: Severity | None = Severity.HIGH  # None is "never"
    fail_confidence: Confidence | None = None  # None follows the strictness
    select: tuple[str, ...] = ()  # empty selects every rule
    ignore: tuple[str, ...] = ()
    severity: Mapping[str, Severity] = field(default_factory=dict)
    baseline: str | None = None
    commands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # {"tests": ("./bin/check",)}
    reflector_agents: tuple[str, ...] = ("reflector",)
    reflection_files: tuple[str, ...] = ("reflection.md", "assessment.md")
    # A repository's files cannot set these.
    engine: Engine = Engine.LOCAL
    model: str = "claude-sonnet-4-6"
    concurrency: int = 4
    cache_dir: str | None = None
    backend: Backend = Backend.API
    replay_dir: str | None = None
    # A repository's files can. New fields go last, since callers may pass the others by position.
    block_unverified: bool = False  # `hook --block` sends back unverified_change too

    def __post_init__(self) -> None:
        # Python callers write "strict" as readily as Strictness.STRICT.
        fail_on = None if self.fail_on in (None, "never") else Severity(str(self.fail_on))
        object.__setattr__(self, "fail_on", fail_on)
        object.__setattr__(self, "fail_confidence", self.fail_confidence and Confidence(self.fail_confidence))
        object.__setattr__(self, "severity", {rule: Severity(level) for rule, level in self.severity.items()})
        object.__setattr__(self, "strictness", Strictness(self.strictness))
        object.__setattr__(self, "engine", Engine(self.engine))
        object.__setattr__(self, "backend", Backend(self.backend))

    @property
    def gating_confidence(self) -> Confidence:
        if self.fail_confidence:
            return self.fail_confidence
        return Confidence.MEDIUM if self.strictness is Strictness.STRICT else Confidence.HIGH

    def selects(self, rule_id: str) -> bool:
        return rule_id not in self.ignore and (not self.select or rule_id in self.select)
