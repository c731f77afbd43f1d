"""Rust."""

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

_NOT_COMPILED = Sign(FAIL, "error: could not compile", telling=False)
_COMPILING = (
    Sign(FAIL, "error: could not compile", r"(?!.*\btest\b)", telling=False),
    Sign(PROBLEM, "error", r"error(?:\[E\d+\])?: ", telling=False),
    Sign(PROBLEM, "warning: build failed", telling=False),
    Sign(PROBLEM, "panicked at build.rs", telling=False),
    Sign(PASS, "Finished ", r"Finished .*target\(s\)", telling=False),
)
_DENIED = (Sign(PROBLEM, "error: unused ", "error: unused "), Sign(PROBLEM, "` implied by `-D warnings`"))
_VALUED = "--features -F --target --manifest-path -j --profile --test-threads -D -W -A --color"

RUNNERS = (
    Runner(
        "cargo-test",
        TESTS,
        "cargo test,cargo t,cargo nextest run,cargo insta test,wasm-pack test,cargo llvm-cov,cargo tarpaulin,"
        "cross test",
        (
            Sign(TALLY, "test result: ", r"test result: \w+\. \d+ passed"),
            Sign(TALLY, " run: ", r"Summary \[.*\] +(?:\d+/)?\d+ tests? run: "),
            Sign(FAILING_TEST, " ... FAILED", r"test (.+) \.\.\. FAILED"),
            Sign(FAILING_TEST, "FAIL [", r"FAIL \[ *[\d.]+s\] (?:\([\d /]+\) )?(.+)"),
            Sign(FAILING_TEST, " stdout ----", r"---- (.+) stdout"),
            Sign(FAIL, "error: test failed"),
            Sign(PROBLEM, "error[E", telling=False),
            _NOT_COMPILED,
        ),
        filters="-p --package --test --lib --bin --doc -E",
        excludes="--skip --exclude",
        valued=_VALUED,
        idle="--no-run --list",
        piecemeal=True,
        compiles=True,
    ),
    Runner(
        "cargo-build",
        BUILD,
        "cargo build,cargo b,cargo check,cargo test --no-run,cross build,rustc,cargo install --path,trunk build,"
        "tauri build,cargo tauri build,wasm-pack build",
        (*_COMPILING, Sign(PROBLEM, "error[E", r"error\[E\d{4}\]: ")),
        also=TYPES,
        filters="-p --package",
        valued=_VALUED,
    ),
    Runner(
        "clippy",
        LINT,
        "cargo clippy",
        (_NOT_COMPILED, *_COMPILING[1:], *_DENIED),
        filters="-p --package",
        valued=_VALUED,
    ),
    Runner("rustfmt", FORMAT, "cargo fmt,rustfmt", (Sign(FAIL, "Diff in ", r"Diff in \S+\.rs"),), silent=True),
)
