"""Runners that are called from a line of another language, as in `Rscript -e 'devtools::test()'`."""

from __future__ import annotations

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.commands.checks import check_actions
from slimemold_cli.evidence.runners import find_runner
from slimemold_cli.text import Pattern

_R_CALL = Pattern(r"\b(?:(\w{1,20})::)?(\w{1,30})\((?=([^()]{0,300}))")
_R_RUNNERS = {
    function: runner
    for runner, functions in {
        "testthat": "test test_file test_dir test_local test_check test_package test_active_file",
        "tinytest": "test_all run_test_file run_test_dir build_install_test",
        "rcmdcheck": "check rcmdcheck",
        "lintr": "lint lint_package lint_dir",
        "styler": "style_pkg style_file style_dir",
        "pkgbuild": "build build_site",
    }.items()
    for function in functions.split()
}
_R_PACKAGES = ("devtools", "pkgdown", *set(_R_RUNNERS.values()))
_STRING = Pattern(r"""["']([^"'\n]{1,200})["']""")
_CALLS = {
    "python": (("pytest.main(", "pytest"), ("unittest.main(", "unittest")),
    "julia": (("Pkg.test(", "pkg.test"),),
}
_NOT_A_FILTER = ("tests/testthat", "summary", "check", "progress", "minimal", "silent", "never", "warning", "error")


def inline_runs(program: str, script: str) -> list[Action]:
    script = script[:5000]
    calls = [
        (name, script.partition(cue)[2].partition(")")[0]) for cue, name in _CALLS.get(program, ()) if cue in script
    ]
    if program in ("rscript", "r") and any(package in script for package in _R_PACKAGES):
        calls = [
            (package if package == "tinytest" else _R_RUNNERS[function], arguments)
            for package, function, arguments in _R_CALL.findall(script)
            if function in _R_RUNNERS and package in ("", *_R_PACKAGES)
        ]
    return [
        action
        for name, arguments in calls[:10]
        if (found := find_runner(name, [word for word in _STRING.findall(arguments) if word not in _NOT_A_FILTER]))
        for action in check_actions(found[0].name, *found)
    ]
