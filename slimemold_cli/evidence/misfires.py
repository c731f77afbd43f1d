"""Runs that never reached the code: the tool was missing, or was called wrongly."""

from __future__ import annotations

from functools import lru_cache

from slimemold_cli.evidence.ledger import NoVerdict
from slimemold_cli.evidence.reading import Output
from slimemold_cli.text import Pattern

_MISSING_TOOL = Pattern(
    r"(?i)command not found|: not found$|^(?:env: )?\S+: no such file or directory$|is not recognized as (?:an|the|a)"
    r"|^\S*(?:sh|\(eval\)):.* (?:no such file or directory|permission denied)"
    r"|python[\d.]*(?:\.exe)?: no module named|failed to spawn|could not determine executable|no such command"
    r"|is not installed for the toolchain|executable file not found"
    r'|command "[^"]+" not found|spawn \S+ enoent|this is not the tsc command|executable doesn.t exist at'
    r"|there is no package called .(?:testthat|devtools|lintr|styler|rcmdcheck|tinytest)"
    r'|cannot connect to the docker daemon|service "[^"]+" is not running|no such container'
    r"|unable to locate a java runtime|java_home is not set|no version is set for|config files? .* not trusted"
    r"|^g?make(?:\[\d+\])?: \S+: no such file|could not find gem |requires xcode, but"
)
_USAGE = Pattern(
    r"(?i)^(?:\S{1,40}: ){0,2}\W{0,3}(?:error:? +)?(?:cacerror: )?"
    r"(?:(?:unrecognized|unknown|unexpected|invalid|no such|bad) (?:value .\S+ for .-|argument|subcommand"
    r"|option|flag|command|shorthand)"
    r"|usage: |flag provided but not defined|file or directory not found|not found: \S+::)"
    r"|missing script|script not found|couldn.t find a script|none of the selected packages has|no projects matched"
    r"|no rule to make target [^,]+ stop|no tasks defined in|no makefile found|does not contain recipe"
    r"|no justfile found"
    r'|no task \S+ found|task "[^"]+" does not exist|task .\S+ not found in|don.t know how to build task'
    r"|build constraints exclude all|no go files in|go\.mod file not found|cannot find main module"
    r"|does not contain main module"
    r"|^stat \S+ directory not found|could not find `cargo\.toml`|no (?:test|bin|library) targets? (?:named|found)"
    r"|did not match any packages|could not read package\.json|err_pnpm_no_(?:importer|pkg)_manifest"
    r"|xcodebuild: error: |error msb10\d\d|error ts(?:5023|5025|5057|5058|5112|6053|18003)\b"
    r"|no files matching the pattern|couldn.t find (?:an? )?(?:eslint\.)?config|can.t open file "
    r"|parallel golangci-lint is running|^\S*(?:sh|\(eval\)):\d*:? (?:no matches found|unmatched |parse error near)"
)
_LINES = 8


def misfire(output: Output, program: str) -> tuple[NoVerdict, str] | None:
    """The reason and the line that gives it. A tool that refuses to start says so first or last."""
    first = [line.strip()[:300] for line in output.text[:2000].split("\n")[:_LINES]]
    for line in dict.fromkeys((*first, *output.last_lines[-_LINES:])):
        if line in (f"{program} not found", f"{program} not installed"):
            return NoVerdict.MISSING_TOOL, line
        if reason := _reason_in(line):
            return reason, line
    return None


@lru_cache(maxsize=1024)  # the patterns are slow, and a check prints much the same each time
def _reason_in(line: str) -> NoVerdict | None:
    return NoVerdict.MISSING_TOOL if _MISSING_TOOL.search(line) else NoVerdict.USAGE if _USAGE.search(line) else None
