"""What `| tail`, `| head` and `| grep` may have taken from a command's output."""

from __future__ import annotations

from slimemold_cli.evidence.reading import Output
from slimemold_cli.evidence.shell import Command

_COPIES = frozenset("cat tee out-string tee-object xcpretty xcbeautify".split())
_SHORTENS = frozenset("tail head select-object".split())
PASSES_ON = _COPIES | _SHORTENS
SELECTS = frozenset("grep egrep rg select-string findstr".split())
_KEEPS_FAILURES = ("fail", "result", "-v", "tests run")


def is_cut(command: Command, output: Output) -> bool:
    return any(_drops_lines(reader, output) for reader in command.downstream)


def may_hide_failure(command: Command, output: Output) -> bool:
    """Whether a filter could have dropped a failing package and kept the passing ones. The end holds the verdict."""
    for reader in command.downstream:
        arguments = " ".join(reader.arguments).lower()
        if reader.program in SELECTS and not any(map(arguments.__contains__, _KEEPS_FAILURES)):
            return True
        if cuts_the_end(reader, output):
            return True
    return False


def keeps_the_end(command: Command, output: Output) -> bool:
    """Whether the last lines that the command printed are on record."""
    if command.muted or command.background or output.text.startswith("<persisted-output>"):
        return False
    return all(reader.program in PASSES_ON and not cuts_the_end(reader, output) for reader in command.downstream)


def keeps_errors(reader: Command) -> bool:
    """`grep -E "^error|warning"` lets through whatever a compiler would fail on."""
    if reader.program not in SELECTS or not reader.operands or {"-v", "-c", "-q"} & set(reader.arguments):
        return reader.program in PASSES_ON
    patterns = (word for word in reader.operands if not word.isdigit())
    return any(part.strip("^()\\: ") in ("error", "error TS") for word in patterns for part in word.split("|"))


def cuts_the_end(reader: Command, output: Output) -> bool:
    keeps_the_start = reader.program == "head" or "-first" in map(str.lower, reader.arguments)
    return keeps_the_start and _drops_lines(reader, output)


def counted_errors(command: Command, output: Output) -> int | None:
    """The number that `tsc | grep -c "error TS"` printed."""
    searches = [reader for reader in command.downstream if reader.program in SELECTS]
    if len(searches) != 1 or searches[0].operands != ["error TS"] or "-v" in searches[0].arguments:
        return None
    counts = "-c" in searches[0].arguments or command.downstream[-1].program == "wc"
    number = output.text.strip().rpartition("\n")[2].strip()
    return int(number) if counts and number.isdecimal() and len(number) < 9 else None


def _drops_lines(reader: Command, output: Output) -> bool:
    if reader.program not in _SHORTENS or "-c" in reader.arguments:
        return reader.program not in _COPIES
    numbers = (word.lstrip("-n") for word in reader.arguments)
    limit = next((int(number) for number in numbers if number.isdecimal() and len(number) < 9), 10)
    return output.text.count("\n") + 3 >= limit  # the harness trims blank lines at either end
