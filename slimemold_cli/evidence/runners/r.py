"""R. Its runners are functions, which `commands.inline` finds in the text given to `Rscript -e`."""

from slimemold_cli.evidence.runners.runner import (
    BUILD,
    FAIL,
    FAILING_TEST,
    FORMAT,
    LINT,
    PASS,
    PROBLEM,
    TALLY,
    TESTS,
    Runner,
    Sign,
)

RUNNERS = (
    Runner(
        "testthat",
        TESTS,
        "testthat",
        (
            Sign(
                TALLY,
                "[ FAIL ",
                r"\[ FAIL (?P<failed>\d+) \| WARN (?P<warnings>\d+) \| SKIP (?P<skipped>\d+) \| PASS (?P<passed>\d+)",
            ),
            Sign(FAILING_TEST, " ('test", r"(?:[─-]+ )?(?:\d+\. )?(?:Failure|Error) \('test[^)]*\): (.+?)[ ─-]*$"),
            Sign(FAIL, "Test failures", r"(?:Error:|!) Test failures"),
            Sign(FAIL, "Failed to load ", "! Failed to load ", telling=False),
            Sign(FAIL, " Failed ", "[═=]{2} Failed "),
            Sign(PASS, " DONE ", "[═=]{2} DONE "),
        ),
        repeats=True,
    ),
    Runner(
        "tinytest",
        TESTS,
        "tinytest",
        (
            Sign(TALLY, "All ok, ", r"All ok, (?P<passed>\d+) results"),
            Sign(TALLY, " results: ", r"Showing \d+ out of \d+ results: (?P<failed>\d+) fails, (?P<passed>\d+) passes"),
        ),
    ),
    Runner(
        "r-check",
        TESTS,
        "rcmdcheck,r CMD check",
        (
            Sign(PASS, "0 errors ", r"0 errors . \| \d+ warnings? . \| \d+ note"),
            Sign(FAIL, " | ", r"[1-9]\d* errors? . \| \d+ warnings? . \| \d+ note"),
            Sign(PASS, "Status: ", r"Status: \d+ (?:NOTE|WARNING)"),
            Sign(PASS, "Status: OK", "Status: OK$", telling=False),
            Sign(FAIL, "Status: ", r"Status: \d+ ERROR"),
        ),
        also=BUILD,
        drives=True,
    ),
    Runner(
        "lintr",
        LINT,
        "lintr",
        (Sign(PASS, "No lints found"), Sign(FAIL, "_linter] ", r"\S+:\d+:\d+: (?:style|warning|error): \[")),
        silent=True,
    ),
    Runner("styler", FORMAT, "styler,air format"),
    Runner(
        "r-build",
        BUILD,
        "pkgbuild,r CMD build,r CMD INSTALL",
        (
            Sign(PASS, "* DONE (", r"\* DONE \(\S+\)$"),
            Sign(PASS, ".tar.gz", r"[*─] +building .\S+\.tar\.gz"),
            Sign(PROBLEM, " for package ", "ERROR: .* for package "),
        ),
    ),
)
