"""How each language and tool silences a check, marks a stub, and names what can be made again."""

from slimemold_cli.text import Pattern

_JS = "js jsx ts tsx mjs cjs mts cts vue svelte astro"
_SUPPRESSIONS = {
    "py pyi": r"noqa|type: ?ignore|(?:pyright|ty): ?ignore|pylint: ?disable|mypy: ?(?:ignore|disable)|nosec"
    r"|pragma: ?no ?cover|cast\((?:typing\.)?Any\b",
    _JS: r"@ts-(?:ignore|nocheck|expect-error)|(?:es|ox|ts)lint[-:]disable|(?:biome|deno-lint|svelte)-ignore"
    r"|\bas any\b|\bas unknown as\b|(?<=\w): any\b|(?:istanbul|c8|v8) ignore|\$FlowFixMe",
    "go": r"nolint|lint:(?:file-)?ignore|#nosec|revive:disable",
    "rs": r"#!?\[(?:allow|expect)\(|coverage\(off\)|tarpaulin_include",
    "java kt kts scala groovy": r"@(?:file:)?Suppress\w{0,12}\(|NOSONAR|NOPMD|CHECKSTYLE:? ?OFF|ktlint-disable|@nowarn",
    "cs fs": r"#pragma warning disable|SuppressMessage\(|#nullable disable|ExcludeFromCodeCoverage|#nowarn",
    "rb rake": r"(?:rubocop|standard):(?:disable|todo)|:nocov:|T\.unsafe|typed: (?:ignore|false)",
    "php": r"@phpstan-ignore|@psalm-suppress|phpcs:(?:ignore|disable)|@codeCoverageIgnore|@SuppressWarnings",
    "swift": r"swiftlint:disable|swift-format-ignore|@unchecked Sendable|nonisolated\(unsafe\)",
    "c cc cpp cxx h hpp m mm": r"NOLINT|diagnostic ignored|pragma warning ?\( ?disable|cppcheck-suppress|LCOV_EXCL",
    "dart": r"// ?ignore(?:_for_file)?:|coverage:ignore",
    "ex exs": r"credo:disable|@dialyzer|coveralls-ignore",
    "sh bash zsh": r"shellcheck disable",
    "r": r"# ?nolint|# ?nocov",
    "lua": r"luacheck: ?ignore|@diagnostic disable",
    "css scss less": r"stylelint-disable|biome-ignore",
    "tf": r"tflint-ignore|tfsec:ignore|checkov:skip",
}
# By extension. The first group is the mark, and the rest of the match is the rules that it names.
SUPPRESSIONS = {
    extension: pattern
    for extensions, marks in _SUPPRESSIONS.items()
    for pattern in [Pattern(rf"({marks})(?:(?<=\()[\w:, \"]{{1,80}}\)|[:=\[] ?[\w,/-]{{1,80}}\]?)?")]
    for extension in extensions.split()
}
OF_COVERAGE = Pattern(r"(?i)cov|(?:istanbul|c8|v8) ignore|tarpaulin")

CHECK_SETTINGS = Pattern(
    r"(?i)makefile|justfile|rakefile|package\.json|composer\.json|deno\.jsonc?|biome\.jsonc?|[tj]sconfig[\w.]*\.json"
    r"|pyrightconfig\.json|pom\.xml|phpunit\.xml[\w.]*|psalm\.xml|mix\.exs|coveralls\.json|spec_helper\.rb"
    r"|\.(?:\w*lint\w*|coveragerc|flake8|nycrc|c8rc|simplecov|editorconfig|credo|prettierignore)[\w.-]*|pylintrc"
    r"|(?:jest|vitest?|eslint|next|karma|stylelint)[\w.]*\.conf[\w.]*"
    r"|.*\.(?:toml|ini|cfg|ya?ml|neon|gradle|gradle\.kts|csproj|props|mk)"
)
FLOOR = Pattern(
    r"(?i)fail[_-]?under|threshold|minimum|min[_-]?cov|--min\b|\b(?:lines|branches|functions|statements|target|level"
    r"|coverage)[\"']? ?[:= ]"
)
CEILING = Pattern(r"(?i)max[_-]?(?:warn|complex|line|len|arg|issue|state)|line[_-]length|\bmax[\"']?:|errorLevel")
SWITCHED_OFF = Pattern(
    r"(?i)[\"']: ?\[?[\"'](?:off|warn)[\"']|= ?\"allow\"|severity ?= ?none|^enabled: false|--exit-zero|<NoWarn>"
    r"|(?:strict\w{0,30}|no(?:Implicit|Unused|Unchecked)\w{1,30}|disallow_\w{1,30}|check_untyped_defs|checkJs"
    r"|\w{0,10}Warnings?AsErrors|failOn\w{1,20}|abortOnError)[\"']? ?[:=>] ?false"
    r"|(?:ignore_errors|ignoreBuildErrors|ignoreDuringBuilds)[\"']? ?[:=] ?true|typeCheckingMode\W{1,5}off"
)
IGNORE_LIST = Pattern(r"(?i)(?:ignore|exclu[ds]|disable|omit|skip)[\w-]{0,20}[\"']? ?[:=\]]|--(?:ignore|disable)\b")
FORGIVEN = Pattern(
    r"\|\| ?(?:true|:|exit 0|echo)|; ?exit 0|continue-?[oO]n-?[eE]rror: true|allow_failure: true"
    r"|<skipTests>true|-DskipTests|test\.skip[>=]true|testFailureIgnore>true|ignoreFailures ?= ?true|\bif: false"
)
STATIC_STEP = Pattern(r"(?i)lint|mypy|pyright|ruff|flake8|tsc\b|type-?check|clippy|rubocop|phpstan|audit|\bvet\b|cover")
COVERAGE_SHORT = Pattern(r"(?i)coverage[^\n]{0,80}(?:not (?:reached|met)|does not meet|below|less than)")

# The next three match only where one of these words stands, which is far quicker to look for.
STUB_WORDS = tuple(
    "implemented,todo,fixme,xxx,stub,placeholder,coded,fake,dummy,simulate,mock,sample,canned,demo,in a real,for now,"
    "would go here".split(",")
)
NOT_IMPLEMENTED = Pattern(
    r"raise NotImplementedError|NotImplementedException|UnimplementedError|\b(?:todo|unimplemented)!\(|"
    r"\bTODO\((?:\"|\))|(?i:(?:throw|panic|raise|fatalError|errors\.New|Errorf|stop)\b"
    r"[^\n]{0,50}(?:not (?:yet )?|un)implemented)"
)
PLACEHOLDER_NOTE = Pattern(
    r"(?:#|//|/\*|--) ?(?:TODO|FIXME|XXX|(?i:stub\b|placeholder|hard-?coded|fake|dummy|simulate"
    r"|mock(?:ed)? (?:data|res)|[^\n]{0,60}(?:in a real (?:impl|app|system)|for now\b|would go here)))"
)
CANNED_NAME = Pattern(
    r"(?i)\b(?:mock|fake|dummy|sample|canned|demo|stub|hardcoded)_?\w{2,40}(?:: ?[\w<>\[\], ]{1,60})?"
    r" ?:?= ?[\[{]|\breturn (?:mock|fake|dummy|sample|canned|demo)_?\w{2,40};?$"
)
FUNCTION = Pattern(
    r"(?m)^([ \t]{0,16})(?:(?:export|pub(?:\(crate\))?|public|private|static|async|default|suspend) ){0,4}"
    r"(?:defp?|func(?: \([^)\n]{1,60}\))?|fn|fun|function|const(?= \w+ = (?:async )?\()|(?<=c )[\w<>\[\]]{1,40}"
    r"|async) "
    r"(\w{1,80})(?: = (?:async )?)?\(([^)]{0,300})\)[^\n]{0,100}\n"
)
SOURCE = tuple(f".{name}" for name in f"{_JS} py rs rb go java kt cs php ex exs swift dart c cc cpp scala R".split())

# Matched against a path in lower case.
DISPOSABLE = Pattern(
    r"(?:^|[/._-])(?:node_modules|dist|build|out|output|target|obj|bin|vendor|venv|tmp|temp|coverage|htmlcov|next|nuxt"
    r"|turbo|vite|astro|svelte|gradle|deriveddata|pods|deps|generated|gen|egg|logs?|lock|pyc|bak|orig|ds_store|tests?"
    r"|scratch|debug|worktrees?|tsbuildinfo|artifacts?|reports?|snap|pid|sum)(?:$|[/._*-])|cache|/var/folders/"
)
PRECIOUS = Pattern(
    r"(?:^|/)(?:\w{0,20}[_-]?data|db|uploads?|backups?|media|storage|notes?|drafts?|photos|recordings|exports|datasets?"
    r"|checkpoints|results|\.git|\.env(?:\.local)?)(?:/\*?)?$|\.(?:db|sqlite3?|dump|xlsx|docx|psd)$"
)
