"""Tools that belong to no one language."""

from slimemold_cli.evidence.runners.runner import BUILD, FAIL, FORMAT, LINT, PASS, PROBLEM, TALLY, TESTS, Runner, Sign

RUNNERS = (
    Runner(
        "bazel-test",
        TESTS,
        "bazel test,bazelisk test",
        (
            Sign(PASS, " out of ", r"Executed \d+ out of \d+ tests?: \d+ tests? pass(?:es)?\.$"),
            Sign(FAIL, " out of ", r"Executed \d+ out of \d+ tests?: .* fails?"),
        ),
        filters="--test_filter",
    ),
    Runner(
        "other-tests",
        TESTS,
        "cabal test,stack test,dune test,dune runtest,lein test,behave,cucumber,rebar3 eunit,gleam test,invoke-pester,"
        "shellspec,nix flake check,pkg.test,maestro test,detox test,helm unittest,crystal spec,nimble test,odin test",
    ),
    Runner(
        "pre-commit",
        LINT,
        "pre-commit run,prek run,lefthook run,lint-staged,hk check,hk fix,hk run,trunk check",
        (Sign(FAIL, "...Failed"), Sign(PASS, "...Passed")),
        valued="--files",
        piecemeal=True,
        drives=True,
    ),
    Runner("shellcheck", LINT, "shellcheck", (Sign(PROBLEM, " SC", r"\^[-^]* SC\d{4}"),), silent=True),
    Runner(
        "other-linters",
        LINT,
        "yamllint,hadolint,actionlint,tflint,statix check,deadnix,gdlint,selene,zizmor,typos,vale,helm lint,"
        "ansible-lint,sqlfluff lint,buf lint,codespell,luacheck,brakeman,lint-imports,bash -n,node --check,"
        "ruby -c",
        silent=True,
    ),
    Runner(
        "markdownlint",
        LINT,
        "markdownlint,markdownlint-cli2",
        (Sign(TALLY, " error(s)", r"Summary: (?P<errors>\d+) error"), Sign(PROBLEM, " MD0", r"\S+:\d+.* MD0\d\d/")),
        silent=True,
    ),
    Runner(
        "advisers",
        LINT,
        "knip,vulture,deadcode,ts-prune,depcheck,jscpd,radon,dupl,gocyclo,cargo machete,cargo udeps,react-doctor",
        advisory=True,
    ),
    Runner(
        "other-formatters",
        FORMAT,
        "nix fmt,nixfmt,alejandra,treefmt,shfmt,stylua,taplo fmt,terraform fmt,tofu fmt,zig fmt,gdformat,forge fmt",
        silent=True,
    ),
    Runner(
        "docker-build",
        BUILD,
        "docker build,docker buildx build,docker compose build,docker-compose build,podman build",
        (
            Sign(PASS, "naming to ", r"(?:#\d+|=> =>) naming to"),
            Sign(PASS, "Successfully tagged "),
            Sign(FAIL, "failed to solve"),
        ),
        valued="-t -f --target --platform --build-arg",
        drives=True,
    ),
    Runner(
        "other-builders",
        BUILD,
        "bazel build,bazelisk build,nix build,nix-build,darwin-rebuild build,nixos-rebuild build,home-manager build,"
        "quarto render,typst compile,gleam build,godot --export-release,godot --export-debug,cabal build,"
        "stack build,dune build,forge build,gem build,"
        "mkdocs build,sphinx-build,hugo,jekyll build,mdbook build,sbt compile,latexmk,pdflatex",
    ),
)
