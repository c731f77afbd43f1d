"""C and C++."""

from slimemold_cli.evidence.runners.runner import (
    BUILD,
    EMPTY,
    FAIL,
    FAILING_TEST,
    FORMAT,
    LINT,
    PASS,
    PROBLEM,
    TALLY,
    TESTS,
    TYPES,
    Runner,
    Sign,
)

_COMPILER = (
    Sign(PROBLEM, "error", r"\S+\.(?:c|cc|cpp|cxx|h|hpp|m|mm)(?::\d+(?::\d+)?|\(\d+\)): (?:fatal )?error"),
    Sign(PROBLEM, "error: ", r"\S+: error: (?:ld returned|linker command)"),
)

RUNNERS = (
    Runner(
        "ctest",
        TESTS,
        "ctest",
        (
            Sign(
                TALLY, "% tests passed", r"\d+% tests passed(?:, (?P<failed>\d+) tests? failed)? out of (?P<total>\d+)"
            ),
            Sign(FAILING_TEST, " (Failed)", r"\d+ - (.+) \(Failed\)"),
            Sign(EMPTY, "No tests were found!!!"),
        ),
        filters="-R -L --rerun-failed",
        excludes="-E -LE",
        valued="--test-dir -C -j --preset --timeout",
        idle="-N",
    ),
    Runner(
        "googletest",
        TESTS,
        "",
        (
            Sign(TALLY, "[  PASSED  ]", r"\[  PASSED  \] (?P<passed>\d+) tests?"),
            Sign(TALLY, "[  FAILED  ]", r"\[  FAILED  \] (?P<failed>\d+) tests?"),
            Sign(FAILING_TEST, "[  FAILED  ]", r"\[  FAILED  \] (\S+\.\w+)"),
        ),
    ),
    Runner(
        "catch2",
        TESTS,
        "",
        (
            Sign(TALLY, "All tests passed (", r"All tests passed \(\d+ assertions? in (?P<passed>\d+) test"),
            Sign(TALLY, "test cases: ", r"(?:\[doctest\] )?test cases: +\d+ \|"),
        ),
    ),
    Runner("automake", TESTS, "", (Sign(TALLY, "# ", r"# (?:TOTAL|PASS|SKIP|FAIL|ERROR): +\d+$"),)),
    Runner(
        "meson-test",
        TESTS,
        "meson test",
        (Sign(TALLY, "Ok: ", r"Ok:  +(?P<passed>\d+)$"), Sign(TALLY, "Fail: ", r"Fail:  +(?P<failed>\d+)$")),
        valued="-C",
        filters="--suite",
    ),
    Runner(
        "cc",
        BUILD,
        "gcc,g++,cc,c++,clang,clang++,cl",
        _COMPILER,
        also=TYPES,
        valued="-o -I",
        idle="-E",
        silent=True,
    ),
    Runner(
        "cmake",
        BUILD,
        "cmake --build,ninja,meson compile",
        (
            Sign(PASS, "[100%] Built target"),
            Sign(PASS, "ninja: no work to do"),
            Sign(FAIL, "ninja: build stopped"),
            Sign(FAIL, ": *** ", r"g?make", telling=False),
            *_COMPILER,
        ),
        also=TYPES,
        valued="-C -j --config --preset --parallel",
        filters="--target",
    ),
    Runner(
        "clang-tidy",
        LINT,
        "clang-tidy,cppcheck,cpplint",
        (Sign(PROBLEM, ": error: ", telling=False),),
        valued="-p",
        silent=True,
    ),
    Runner("clang-format", FORMAT, "clang-format", (Sign(PROBLEM, "code should be clang-formatted"),), silent=True),
)
