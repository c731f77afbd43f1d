""".NET."""

from slimemold_cli.evidence.runners.runner import (
    BUILD,
    EMPTY,
    FAIL,
    FAILING_TEST,
    FORMAT,
    PASS,
    PROBLEM,
    TALLY,
    TESTS,
    TYPES,
    Runner,
    Sign,
)

_ERROR = Sign(PROBLEM, ": error ", r".*: error (?:CS|FS|MSB|NU|NETSDK)\d+")
# The SDK speaks the user's language, but keeps the order of the counts.
_TRANSLATED_TALLY = (
    r"\D{2,40}!\D{2,40}(?P<failed>\d+),\D{2,40}(?P<passed>\d+),\D{2,40}(?P<skipped>\d+),\D{2,40}(?P<total>\d+),"
)

RUNNERS = (
    Runner(
        "dotnet-test",
        TESTS,
        "dotnet test,dotnet vstest",
        (
            Sign(TALLY, " - Failed: ", r"(?:Passed|Failed|Skipped)! +- Failed: "),
            Sign(TALLY, ".dll", _TRANSLATED_TALLY),
            Sign(TALLY, "Test summary: ", "Test summary: total"),
            Sign(TALLY, "Total tests: ", r"Total tests: (?P<total>\d+)$", telling=False),
            Sign(TALLY, "  Failed: ", r"Failed: (?P<failed>\d+)$", telling=False),
            Sign(TALLY, " Skipped: ", r"Skipped: (?P<skipped>\d+)$", telling=False),
            Sign(PASS, "Test Run Successful."),
            Sign(FAIL, "Test Run Failed."),
            Sign(FAIL, "Test Run Aborted"),
            Sign(FAILING_TEST, "Failed ", r"Failed (\S+) \[.*s\]$"),
            Sign(EMPTY, "No test is available"),
            Sign(EMPTY, "No test matches the given"),
            Sign(FAIL, ": error ", r".*: error (?:CS|FS|MSB|NU)\d+", telling=False),
        ),
        filters="--filter",
        valued="-c --configuration -v --verbosity -l --logger -f --framework",
        idle="--list-tests",
        piecemeal=True,
        compiles=True,
    ),
    Runner(
        "dotnet-build",
        BUILD,
        "dotnet build,dotnet publish,dotnet pack,msbuild",
        (
            Sign(PASS, "Build succeeded", r"Build succeeded(?:\.| in| with)"),
            Sign(FAIL, "Build FAILED."),
            Sign(FAIL, "Build failed with ", r".*error\(s\)"),
            Sign(TALLY, "(s)", r"\d+ (?:Error|Warning)\(s\)$"),
            Sign(TALLY, "(s)", r"(?P<errors>\d+) (?:Erro|Erreur)\(s\)$"),
            Sign(TALLY, " Fehler", r"(?P<errors>\d+) Fehler$", telling=False),
            Sign(TALLY, " Errores", r"(?P<errors>\d+) Errores$", telling=False),
            _ERROR,
        ),
        also=TYPES,
        valued="-c --configuration -v --verbosity -o",
    ),
    Runner("dotnet-format", FORMAT, "dotnet format,dotnet csharpier", (Sign(FAIL, ": error WHITESPACE"),), silent=True),
)
