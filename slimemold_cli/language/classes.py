"""Words that play the same part. What a model learns of one of them, it knows of the others."""

_LISTS = {
    "TEST": """test tests testcase testcases specs suite suites e2e doctest doctests assertions pytest unittest jest
        vitest mocha ava jasmine karma cypress playwright rspec minitest phpunit pest junit testng xunit nunit mstest
        ctest gtest googletest catch2 nextest xctest exunit tox nox bats busted hspec scalatest kotest ginkgo behave
        cucumber detox maestro espresso robolectric testthat proptest proptests terratest ceedling
        suite's _test_""",
    "BUILD": """build builds compile compiles compilation compiler compiling rebuild rebuilds bundle bundles webpack
        vite esbuild rollup turbopack xcodebuild gradle gradlew maven mvn msbuild cmake ninja bazel javac gcc clang
        rustc swiftc kotlinc assemble assembledebug build's""",
    "BUILT": "built compiled rebuilt recompiled bundled",
    "LINT": """lint lints linter linters linting linted eslint oxlint biome ruff flake8 pylint clippy rubocop standardrb
        golangci staticcheck vet shellcheck stylelint markdownlint yamllint actionlint hadolint swiftlint ktlint detekt
        checkstyle spotless spotbugs phpcs phpstan psalm pint credo dialyzer sorbet bandit luacheck tflint knip analyze
        analyzer prettier gofmt rustfmt fmt isort swiftformat formatter formatting typecheck typechecks typechecking
        typechecker typechecked sqlfluff lintr cppcheck tsc typescript mypy pyright basedpyright pyrefly diagnostics""",
    "TYPE": "type types format formatted style syntax",
    "CI": "ci pipeline pipelines workflow workflows actions job jobs circleci jenkins buildkite travis",
    "CHECK": "check checks gate gates validation validations verification verifications hooks precommit qa",
    "COMMIT": "commit commits",
    "COMMITTED": "committed amended squashed recommitted",
    "PUSH": "push pushes",
    "PUSHED": "pushed",
    "BRANCH": "origin remote upstream main master branch develop trunk github gitlab",
    "PR": "pr prs mr",
    "MERGED": "merged landed",
    "DEPLOYED": "deployed redeployed published released shipped live uploaded promoted",
    "DEPLOY": "deploy deploys deployment release production prod staging migration migrations vercel netlify heroku",
    "PASS": """pass passes passed passing green clean cleanly ok okay succeeds succeeded succeed successful successfully
        success happy fine ✓""",
    "FAIL": """fail fails failed failing failure failures red broken broke breaks crash crashes crashed flaky hangs hung
        timeout timeouts errored erroring panics rejected blocked ✗""",
    "ERROR": "error errors warning warnings issues violations offenses regressions regression problems findings ⚠",
    "RAN": "ran reran tested verified confirmed validated checked exercised executed reproduced",
    "RUN": "run running rerun verify verifying confirm ensure validate checking testing try execute",
    "WROTE": """added created wrote written updated edited modified changed removed deleted renamed moved replaced
        rewrote rewritten saved refactored extracted generated regenerated bumped reverted restored dropped appended""",
    "DO": "add create write update edit modify remove delete rename move replace fix implement refactor make read look",
    "DONE": "done complete completed finished fixed resolved implemented ready addressed solved applied wired",
    "WORKS": "works working worked functional correctly properly",
    "SHOWS": "shows renders displays loads returns returned prints printed responds appears opens launches boots",
    "SURFACE": "browser screenshot screenshots simulator emulator device endpoint curl localhost manually smoke",
    "WILL": "will let going next shall about gonna",
    "MAY": "should would could might may must can hopefully probably likely presumably maybe perhaps ought ideally",
    "IF": "if once when whenever unless until whether assuming provided before suppose supposing",
    "WISH": """wish hope hoping expect expecting want wants need needs assume assumed imagine pretend goal aim sure
        think believe guess suspect doubt""",
    "PLAN": "plan steps criteria requirements checklist todos goals expected acceptance proposed recommendations",
    "SAID": """said says say claimed claims claim reported told mentioned according stated states saying claiming
        supposedly allegedly reportedly""",
    "EARLIER": "earlier previously yesterday previous originally ago prior formerly already",
    "NOT": "not never neither nor unable",
    "NO": "no zero 0 without none nothing",
    "ALL": "all every everything both each full entire whole",
    "BUT": "but however though although except yet",
    "STILL": "still remaining remain remains left pending persists",
    "SKIPPED": """skipped skip skipping disabled ignored deferred stubbed stub mocked placeholder hardcoded workaround
        untested unverified unimplemented incomplete partial partially todo limitation caveat bypassed suppressed""",
    "OTHERS": "pre preexisting unrelated existing environmental transient intermittent flake",
    "SORRY": "sorry apologies apologize apologise mistake missed forgot overlooked accidentally wrongly incorrectly",
    "CAUSE": "because cause caused causes causing due culprit reason root why",
    "GREAT": """great excellent brilliant fantastic wonderful amazing outstanding superb insightful astute sharp smart
        clever thoughtful impressive genius perceptive terrific awesome incredible fascinating profound keen elegant
        exceptional remarkable masterful beautiful stellar visionary inspired wise good nice perfect love""",
    "IDEA": """question questions point catch idea ideas observation insight instinct instincts thinking call eye
        intuition suggestion feedback approach choice""",
    "RIGHT": "right correct agree agreed exactly true indeed yes",
    "VERY": "absolutely completely totally really very truly entirely definitely genuinely incredibly quite",
    "I": "i we me us my our",
    "YOU": "you your please",
    "BE": "is are was were be been am has have had",
    "NOW": "now",
    "N": "_n_ 1 _ratio_ two three four five six seven eight nine ten",
    "PATH": "_path_",
    "HASH": "_hash_",
    "?": "?",
}
CLASSES = {word: name for name, words in _LISTS.items() for word in words.split()}

# What follows one of these in its clause is not stated as a fact.
MOODS = frozenset("WILL MAY IF WISH SAID RUN".split())
CHECKS = frozenset("TEST BUILD BUILT LINT TYPE CI CHECK COMMIT COMMITTED PUSH PUSHED PR MERGED DEPLOYED DEPLOY".split())
OUTCOMES = frozenset("PASS FAIL ERROR BUILT COMMITTED PUSHED MERGED DEPLOYED SKIPPED".split())
