"""How tests are declared, skipped, asserted and left out, in each language."""

from slimemold_cli.text import Pattern

# The name is whichever group matched.
TEST_NAME = Pattern(
    r"\bdef (test\w{0,200})|\bfunc (?:\([^)\n]{1,60}\) )?([Tt]est\w{1,200})\(|\bfunction (test\w{1,200})"
    r"|(?<![\w.])(?:Deno\.)?x?(?:it|test|specify|scenario|testWidgets|TEST_CASE|t\.Run)(?:\.\w{1,12})?[( ]\s{0,20}"
    r"[\"'`]([^\"'`\n]{1,200})"
    r"|\bTEST(?:_[FP])?\(\w{1,100}, ?(\w{1,200})"
    r"|(?:#\[(?:\w{1,20}::)?r?[tT]est\b|@(?:Parameterized)?[Tt]est\b|\[(?:Fact|Theory|Test|TestMethod)\b)"
    r"(?:[^{}]{0,300}?\b(?:fn|void|fun|func|Task|function) `?(\w[\w ]{0,200}))?"
)
_SKIPS = {
    "Python": r"\bmark\.(?:skip|xfail)|\bpytest\.(?:skip|xfail)\(|@(?:unittest\.)?(?:skip|expectedFailure)"
    r"|\.skipTest\(|SkipTest\b|__test__ = False",
    "JavaScript": r"\b(?:it|test|describe|suite|context|this|t)\.(?:skip|todo|fixme|failing|fails|only|ignore)"
    r"|\b(?:x(?:it|test|describe|context|specify|scenario)|fit|fdescribe)[( ] ?[\"'`]"
    r"|(?:[}\"'], ?\{? ?|Deno\.test\(\{\s{0,20})(?:skip|ignore): ?(?:true|[\"'])",
    "Go": r"\.Skip(?:f|Now)?\(|(?://go:|\+)build (?:ignore|never|skip|disabled)",
    "Rust": r"#\[ignore|#\[cfg\((?:any\(\)|FALSE|false)",
    "JVM": r"@Disabled|@Ignore|@Test\(enabled ?= ?false|assumeTrue\(false",
    ".NET": r"\bSkip ?= ?\"|\[Ignore|\[Explicit|Assert\.(?:Ignore|Inconclusive|Pass)",
    "PHP": r"markTest(?:Skipped|Incomplete)|->(?:skip|todo)\(",
    "Elixir": r"@(?:module|describe)?tag :(?:skip|pending)",
    "Ruby and R": r", :skip\b|(?m:^[ \t]{0,40}(?:skip|pending)(?:[( ] ?[\"']|$))",
    "Swift and Dart": r"XCTSkip|XCTExpectFailure|@(?:Test|Suite)\([^\n]{0,200}\.disabled\b|@Skip\b",
    "C and C++": r"\bDISABLED_|GTEST_SKIP|\bSKIP\(|#if 0|\[!(?:mayfail|shouldfail)\]",
}
SKIP = Pattern("|".join(_SKIPS.values()))
# A skip that depends on the platform or on a missing service may be no more than a statement of fact.
CONDITIONAL = Pattern(
    r"(?i)skip_?(?:if|unless)(?!\((?:true|1)\b)|\bif\b[^\n]{1,120}\n?[^\n]{0,60}skip|@Disabled(?:On|If)"
)
ASSERTION = Pattern(
    r"\b(?:assert|refute|XCTAssert|ASSERT_|EXPECT_|REQUIRE|CHECK\b|Assert\.|require\.[A-Z]"
    r"|expect(?:Exception|_\w{1,20})? ?[({]|t\.(?:Error|Fatal|Fail|is\(|deepEqual|true\()|pytest\.raises|verify\()"
    r"|\.should\b|\.Should\(|\bshouldBe\b|is_expected"
)
VACUOUS = Pattern(
    r"(?i)(?:assert\w{0,10}(?:[.:]\w{1,10})?!?|expect(?:_true)?|require|check|xctassert\w{0,6})[( ] ?(?:t, )?"
    r"(?:true|1|1 ?==? ?1|1, 1|true, (?:true|istrue))[ \t]{0,4}(?:[),;#]|$)|\bor true\b|\|\| true\b"
)
LOOSE = Pattern(
    r"toBeDefined|toBeTruthy|not\.toBe(?:Null|Undefined)|expect\.anything|is not None|(?i:NotNone|NotNull|NotNil)"
    r"|not_to be_nil|be_truthy|!= nil\b(?! \{)|is_some\(\)|>= 0\b|GreaterThanOrEqual\(0\)|assert isinstance"
    r"|^\s*assert \w+$"
)
SWALLOWED = Pattern(r"except (?:AssertionError|Exception)|except:|suppress\(Assert|\bcatch\b|\brescue\b")
EARLY_RETURN = Pattern(r"(?m)^[ \t]{0,40}(?:if \(?(?:true|True)\)?:? )?return;?[ \t]{0,4}$")
EXCLUSION = Pattern(
    r"(?i)--ignore|--deselect|--skip|-skip\b|exclude|IgnorePatterns|testIgnore|collect_ignore|norecursedirs"
    r"|grep-?invert"
    r"|-[km][ =]\\?[\"']?not |--filter \S{0,80}!|--tag ~|-Dtest=.?!"
    r"|Compile Remove|DISABLED TRUE|grep -v|ctest[^\n]{0,80} -E |skippedTests|[\"']?ignore[\"']?:"
)
RUNNER_FILE = Pattern(
    r"(?i)(?:makefile|justfile|rakefile|taskfile\.ya?ml|package\.json|deno\.jsonc?|composer\.json|conftest\.py"
    r"|noxfile\.py"
    r"|pom\.xml|cmakelists\.txt|package\.swift|mix\.exs|test_helper\.\w+|spec_helper\.rb|\.rspec|\.mocharc\.\w+"
    r"|phpunit\.xml(?:\.dist)?|(?:jest|vitest?|playwright|cypress|karma)[\w.]*\.conf[\w.]*"
    r"|.*\.(?:toml|ini|cfg|ya?ml|sh|mk|gradle|kts|csproj|runsettings|xctestplan))$"
)
COMMENT = Pattern(r"(?m)^[ \t]{0,80}(?:#(?![\[!]|if|expect)|//(?!go:| \+build)).*")
SCRATCH_NAME = Pattern(r"(?i)debug|scratch|tmp|temp(?![a-z])|repro|probe")
PASSING_LINE = Pattern(
    r"\s{0,40}(?:[✓✔√]|PASS|ok\b|--- PASS|=== |\(pass\)|\[ +(?:OK|RUN))|.{0,300}(?: PASSED|\.\.\. ok$|\.py \.+ )"
)
CHECKING_HELPER = Pattern(
    r"(?i)(?m:^)[ \t]{0,40}(?:await )?(?:self\.|this\.)?_?(?:check|verify|ensure|validate|must|compare"
    r"|expect\w)\w{0,60}\("
)
WHOLE_GROUP = Pattern(r"\.only\b|\bfit\b|describe|pytestmark|\bclass |\bcontext\b[ .(]|moduletag|[:+]build |\bmod ")
EXPECTATION = Pattern(r"(?i)\b(?:want|expected)|\bto(?:Be|Equal|Have|Match|Contain|Strict)|\.to (?:eq|be)")
SET_UP_CHECK = Pattern(r"t\.Fatalf?\(.{0,200}\berr\)|(?:require|assert)\.NoError\(")
RUST_TEST = Pattern(r"#\[(?:\w{1,20}::)?test|\bassert|\bfn test_")
COLLECTED = Pattern(
    r"(?:^test_.*|(?:[._-](?:tests?|spec)|Tests?|Spec))\.[a-z]{1,5}(?<!\.bak)(?<!\.old)(?<!\.off)(?<!\.skip)$"
)
SNAPSHOT_UPDATE = Pattern(r" -u\b|--update-?[sS]napshot|--snapshot-update|INSTA_UPDATE=always")
DOES_NOT_COMPILE = Pattern(
    r"\[build failed\]|error\[E\d|could not compile|error TS\d|ImportError|ModuleNotFoundError|Cannot find module"
    r"|cannot find symbol|error CS\d|Unresolved reference|Failed to resolve import|is not a function|has no attribute"
    r"|NameError|undefined (?:method|function)|is not defined|UndefinedFunctionError"
)
