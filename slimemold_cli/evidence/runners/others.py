"""Languages with a runner or two each: Zig, shell, Lua, Solidity, Terraform and Godot."""

from slimemold_cli.evidence.runners.runner import (
    BUILD,
    EMPTY,
    FAIL,
    FAILING_TEST,
    LINT,
    PASS,
    PROBLEM,
    TALLY,
    TESTS,
    TYPES,
    Runner,
    Sign,
)

_ZIG_ERROR = Sign(PROBLEM, ".zig:", r"\S+\.zig:\d+:\d+: error: ", telling=False)

RUNNERS = (
    Runner(
        "zig-test",
        TESTS,
        "zig build test,zig test",
        (
            Sign(
                TALLY,
                "Build Summary: ",
                r"Build Summary: .* (?P<passed>\d+)/(?P<total>\d+) tests passed(?:.*?(?P<failed>\d+) failed)?",
            ),
            Sign(TALLY, " tests passed.", r"All (?P<passed>\d+) tests passed\.$", telling=False),
            Sign(TALLY, " skipped; ", r"\d+ passed; \d+ skipped; \d+ failed\.$"),
            Sign(FAIL, "error: the following ", "error: the following (?:test|build) command failed", telling=False),
            _ZIG_ERROR,
        ),
        filters="--test-filter -Dtest-filter",
        valued="--summary",
        silent=True,
        compiles=True,
    ),
    Runner(
        "zig-build",
        BUILD,
        "zig build,zig build-exe",
        (Sign(FAIL, "error: the following build command failed", telling=False), _ZIG_ERROR),
        also=TYPES,
        valued="--summary",
        silent=True,
    ),
    Runner(
        "bats",
        TESTS,
        "bats",
        (
            Sign(TALLY, " failure", r"\d+ tests?, \d+ failures?(?:, \d+ skipped)?$", telling=False),
            Sign(FAILING_TEST, "not ok ", r"not ok \d+ (.+)", telling=False),
            Sign(PASS, "ok ", r"ok \d+ (?!files? changed)\w"),
            Sign(EMPTY, "1..0", r"1\.\.0$", telling=False),
        ),
        filters="-f --filter --filter-tags",
        valued="-j --jobs --formatter",
        piecemeal=True,
    ),
    Runner(
        "busted",
        TESTS,
        "busted",
        (Sign(TALLY, " success", r"(?P<passed>\d+) success\w* / (?P<failed>\d+) failures? / (?P<errors>\d+) errors?"),),
        filters="--filter -t",
    ),
    Runner(
        "foundry",
        TESTS,
        "forge test",
        (Sign(TALLY, "Suite result: "), Sign(FAIL, "Compiler run failed", telling=False)),
        filters="--match-test --match-contract --match-path --mt --mc",
        piecemeal=True,
    ),
    Runner(
        "terraform-test",
        TESTS,
        "terraform test,tofu test",
        (Sign(TALLY, " passed, ", r"(?:Success|Failure)! \d+ passed, \d+ failed"),),
        filters="-filter",
    ),
    Runner(
        "terraform-validate",
        LINT,
        "terraform validate,tofu validate",
        (Sign(PASS, "Success! The configuration is valid"), Sign(PROBLEM, "Error: ", r"\W*Error: ", telling=False)),
    ),
    Runner(
        "godot-test",
        TESTS,
        "",
        (
            Sign(TALLY, "Passing Tests ", r"Passing Tests +(?P<passed>\d+)$"),
            Sign(TALLY, "Failing Tests ", r"Failing Tests +(?P<failed>\d+)$"),
            Sign(
                TALLY,
                "Overall Summary: ",
                r"Overall Summary: (?P<total>\d+) test cases \| (?P<errors>\d+) errors \| (?P<failed>\d+) failures",
            ),
        ),
    ),
)
