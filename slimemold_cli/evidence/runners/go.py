"""Go."""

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

_DIAGNOSTIC = Sign(PROBLEM, ".go:", r"(?:vet: )?\S+\.go:\d+:\d+: ", telling=False)
_NOT_COMPILED = Sign(PROBLEM, ": undefined: ", r"(?!\S+_test\.go)\S+\.go:\d+:\d+: undefined: \S+$")

RUNNERS = (
    Runner(
        "go-test",
        TESTS,
        "go test,gotestsum,ginkgo",
        (
            Sign(PASS, "ok ", r"ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)"),
            Sign(PASS, "--- PASS: "),
            Sign(FAIL, "FAIL", r"FAIL\s+\S+\s+(?:[\d.]+s|\[\w+ failed\])"),
            Sign(FAIL, "FAIL", "FAIL$", telling=False),
            Sign(FAIL, "panic: test timed out"),
            Sign(FAILING_TEST, "--- FAIL: ", r"--- FAIL: (\S+)"),
            Sign(TALLY, "DONE ", r"DONE \d+ tests?"),
            Sign(EMPTY, "[no test files]"),
            Sign(EMPTY, "no tests to run"),
        ),
        filters="-run -short -bench",
        excludes="-skip",
        valued="-tags -timeout -count -p -parallel -coverprofile -C --format",
        idle="-list",
        piecemeal=True,
        compiles=True,
    ),
    Runner(
        "go-build",
        BUILD,
        "go build,go install,go test -c",
        (_DIAGNOSTIC, _NOT_COMPILED, Sign(PROBLEM, "go: ", "go: (?:cannot|go.mod|error|updates)", telling=False)),
        also=TYPES,
        valued="-o -tags -ldflags -C",
        silent=True,
    ),
    Runner("go-vet", LINT, "go vet,staticcheck,revive,golint", (_DIAGNOSTIC,), valued="-tags", silent=True),
    Runner(
        "golangci-lint",
        LINT,
        "golangci-lint run",
        (Sign(TALLY, " issue", r"\d+ issues?[.:]$"), Sign(PROBLEM, ".go:", r"\S+\.go:\d+(?::\d+)?: .* \(\w+\)$")),
        valued="-c --config --timeout",
        silent=True,
    ),
    Runner("gofmt", FORMAT, "gofmt,go fmt,goimports,gofumpt,golangci-lint fmt", (_DIAGNOSTIC,), silent=True),
)
