"""Swift."""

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
    TYPES,
    Runner,
    Sign,
)

_ERROR = Sign(PROBLEM, ": error: ", r"\S+\.swift:\d+:\d+: error: ", telling=False)

RUNNERS = (
    Runner(
        "xctest",
        TESTS,
        "swift test,xcodebuild test,xcodebuild test-without-building",
        (
            Sign(
                TALLY,
                "Executed ",
                r"Executed (?P<total>\d+) tests?, with "
                r"(?:(?P<skipped>\d+) tests? skipped and )?(?P<failed>\d+) failures?",
            ),
            Sign(PASS, "Test run with ", r"\W*Test run with [1-9].* passed after"),
            Sign(FAIL, "Test run with ", r"\W*Test run with .* failed after"),
            Sign(PASS, "** TEST SUCCEEDED **"),
            Sign(PASS, "Test Succeeded", r"\W*Test Succeeded$", telling=False),
            Sign(FAIL, "** TEST FAILED **"),
            Sign(FAILING_TEST, "' failed ", r"Test [Cc]ase '(.+)' failed "),
            Sign(PASS, "' passed at ", "Test Suite '(?:All|Selected) tests' passed", telling=False),
            Sign(FAILING_TEST, ": error: -[", r"\S+:\d+: error: (-\[.+?\])"),
            _ERROR,
        ),
        compiles=True,
        filters="--filter -only-testing",
        excludes="--skip -skip-testing",
        valued="-scheme -destination -project -workspace -configuration -sdk -c",
        repeats=True,
    ),
    Runner(
        "swift-build",
        BUILD,
        "swift build,xcodebuild,swiftc",
        (
            Sign(PASS, "Build complete!"),
            Sign(PASS, "** BUILD SUCCEEDED **"),
            Sign(PASS, "** TEST BUILD SUCCEEDED **"),
            Sign(FAIL, "** TEST BUILD FAILED **"),
            Sign(PASS, "Build Succeeded", r"\W*Build Succeeded$", telling=False),
            Sign(FAIL, "** BUILD FAILED **"),
            _ERROR,
        ),
        also=TYPES,
        valued="-scheme -destination -project -workspace -configuration -sdk -c",
        idle="-list -showBuildSettings -showdestinations",
    ),
    Runner(
        "swiftlint",
        LINT,
        "swiftlint",
        (Sign(TALLY, "Done linting!", r"Done linting! Found (?P<warnings>\d+) violations?, (?P<errors>\d+) serious"),),
    ),
    Runner(
        "swiftformat",
        FORMAT,
        "swiftformat,swift-format,swift format",
        (Sign(FAIL, "Source input did not pass lint"), Sign(PASS, "SwiftFormat completed")),
    ),
)
