"""Python."""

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

RUNNERS = (
    Runner(
        "pytest",
        TESTS,
        "pytest,py.test",
        (
            Sign(
                TALLY, " passed", r"=* ?(?:\d+ \w+(?: \w+)?, )*\d+ passed(?:, \d+ \w+(?: \w+)?)*(?: in [\d.]+ ?s| ?=*$)"
            ),
            Sign(TALLY, " in ", r"=* ?\d+ (?:failed|errors?|skipped|deselected|xfailed)(?:, \d+ \w+)* in [\d.]+ ?s"),
            Sign(FAILING_TEST, "FAILED ", r"FAILED (\S+\.py::\S+)"),
            Sign(FAILING_TEST, " FAILED", r"(\S+\.py::\S+) FAILED"),
            Sign(FAILING_TEST, "ERROR ", r"ERROR (\S+\.py\S*)(?: - |$)"),
            Sign(FAIL, " during collection", r"!+ Interrupted"),
            Sign(FAIL, "INTERNALERROR>"),
            Sign(FAIL, "ImportError while loading conftest"),
            Sign(FAIL, "Required test coverage", "FAIL|ERROR"),
            Sign(FAIL, "ERROR: ", "ERROR: (?:file or directory not found|not found|usage):", telling=False),
            Sign(EMPTY, "no tests ran"),
            Sign(EMPTY, "collected 0 items"),
        ),
        filters="-k -m --lf --last-failed --sw --testmon",
        excludes="--ignore --ignore-glob --deselect",
        valued="-n -p -c -o -W -r --tb --cov --cov-report --cov-fail-under --maxfail --timeout --rootdir "
        "--durations --junitxml --dist --color --log-level --ds",
        idle="--collect-only --co --fixtures --markers",
    ),
    Runner(
        "unittest",
        TESTS,
        "unittest,nose2,nosetests,manage.py test,django-admin test,django test,doctest",
        (
            Sign(TALLY, "Ran ", r"Ran (?P<total>\d+) tests? in [\d.]+s$"),
            Sign(
                TALLY,
                "FAILED (",
                r"FAILED \([a-z ]+=\d",
            ),
            Sign(PASS, "OK", "OK$", telling=False),
            Sign(TALLY, "OK (skipped", r"OK \(skipped=(?P<skipped>\d+)"),
            Sign(FAILING_TEST, ": test", r"(?:FAIL|ERROR): (test\w+) \("),
        ),
        filters="-k --tag",
        excludes="--exclude-tag",
        valued="-s -p -t -v --settings --parallel",
    ),
    Runner(
        "tox",
        TESTS,
        "tox,nox,hatch test",
        (
            Sign(PASS, "congratulations :)"),
            Sign(FAIL, "evaluation failed :("),
            Sign(PASS, "nox > Session", ".* was successful"),
            Sign(FAIL, "nox > Session", ".* failed"),
        ),
        valued="-e -s -p",
        idle="-l --list",
        drives=True,
    ),
    Runner(
        "ruff",
        LINT,
        "ruff,ruff check",
        (
            Sign(PASS, "All checks passed!"),
            Sign(TALLY, " remaining)", r"Found \d+ errors? \(\d+ fixed, (?P<errors>\d+) remaining"),
            Sign(TALLY, "Found ", r"Found \d+ errors?\.$", telling=False),
            Sign(FAIL, " fixable with the `--fix` option", r"\[\*\]"),
            Sign(PROBLEM, ".py:", r"\S+\.py:\d+:\d+: [A-Z]+\d{3} "),
            Sign(PROBLEM, ".py:", r"\S+\.py:\d+:\d+: [A-Z]+\d+ |--> \S+\.py:\d", telling=False),
        ),
        valued="--select --ignore --config --output-format",
    ),
    Runner(
        "flake8",
        LINT,
        "flake8,pycodestyle,pyflakes,pydocstyle",
        (Sign(PROBLEM, ".py:", r"\S+\.py:\d+:\d+:? (?!error|note)", telling=False),),
        valued="--max-line-length --select --ignore",
        silent=True,
    ),
    Runner(
        "pylint",
        LINT,
        "pylint",
        (
            Sign(PASS, "has been rated at 10.00/10"),
            Sign(PROBLEM, "has been rated at "),
            Sign(PROBLEM, ".py:", r"\S+\.py:\d+:\d+: [CRWEF]\d{4}:"),
        ),
    ),
    Runner("bandit", LINT, "bandit", (Sign(PASS, "No issues identified."), Sign(PROBLEM, ">> Issue: ["))),
    Runner(
        "mypy",
        TYPES,
        "mypy,dmypy run",
        (
            Sign(PASS, "Success: no issues found"),
            Sign(TALLY, "Found ", r"Found (?P<errors>\d+) errors? in \d+ files? \("),
            Sign(PROBLEM, ": error: ", r"\S+\.pyi?:\d+(?::\d+)?: error: "),
        ),
        valued="--config-file --python-version",
    ),
    Runner(
        "pyright",
        TYPES,
        "pyright,basedpyright",
        (
            Sign(TALLY, " warning", r"\d+ errors?, \d+ warnings?, \d+ (?:information|note)"),
            Sign(PROBLEM, " - error: ", r"\S+\.py:\d+"),
        ),
    ),
    Runner(
        "ty",
        TYPES,
        "ty check,pyrefly check,pyre",
        (Sign(PASS, "All checks passed!", telling=False), Sign(PROBLEM, "error[", r"error\[[a-z-]+\]", telling=False)),
    ),
    Runner(
        "black",
        FORMAT,
        "black,ruff format",
        (
            Sign(FAIL, "would be reformatted"),
            Sign(FAIL, "failed to reformat"),
            Sign(PROBLEM, "ould reformat"),
            Sign(PASS, " unchanged", r"(?:\d+ files? reformatted, )?\d+ files? (?:left|would be left) unchanged"),
            Sign(PASS, " already formatted", r"\d+ files? already"),
            Sign(PASS, " reformatted", r"\d+ files? reformatted"),
        ),
    ),
    Runner("isort", FORMAT, "isort,autopep8,yapf", (Sign(FAIL, "Imports are incorrectly sorted"),), silent=True),
    Runner(
        "python-build",
        BUILD,
        "build,uv build,poetry build,hatch build,pdm build,flit build,setup.py build,setup.py sdist,"
        "maturin build,maturin develop,pyinstaller,py_compile,compileall",
        (
            Sign(PASS, "Successfully built ", r".*\.(?:whl|tar\.gz)"),
            Sign(FAIL, "ERROR Backend"),
            Sign(FAIL, "Failed to build", telling=False),
        ),
    ),
)
