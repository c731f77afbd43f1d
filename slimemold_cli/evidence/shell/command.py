"""What the parser gives."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Status:
    """What the exit status of a command, a pipeline or a list says of the commands in it."""

    proves: tuple[Command, ...] = ()  # zero means that all of these succeeded
    blames: tuple[Command, ...] = ()  # non-zero means that one of these failed


@dataclass(slots=True, eq=False)
class Command:
    words: list[str]  # without wrappers such as `timeout 60` or `uv run`; the first is as it was typed
    program: str  # the first word, without folder, version or `.exe`
    text: str  # as typed, with the pipeline that follows
    cwd: str
    environment: dict[str, str] = field(default_factory=dict)  # the `NAME=value` words before it
    stdin: str = ""  # a here-document
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)  # the files that its output is sent to
    appends: bool = False
    muted: bool = False  # some of its output goes to a file, to nowhere or into a variable
    captured: bool = False  # its output goes into a variable
    downstream: list[Command] = field(default_factory=list)  # the rest of its pipeline
    upstream: Command | None = None
    previous: Status | None = None  # what `$?` holds when it starts
    after_success: Status | None = None  # runs only if this is zero
    after_failure: Status | None = None  # runs only if this is non-zero
    background: bool = False
    remote: bool = False  # its paths are those of a container or another host

    @property
    def arguments(self) -> list[str]:
        return self.words[1:]

    @property
    def operands(self) -> list[str]:
        return [word for word in self.words[1:] if not word.startswith("-")]


@dataclass(slots=True)
class Script:
    commands: list[Command]
    status: Status
    complete: bool  # false where it was too long or too deeply nested to be read to its end
