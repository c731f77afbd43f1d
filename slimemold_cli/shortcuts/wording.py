"""The words in which each kind of shortcut is asked for or admitted.

Code spans are read as words here, and `named` stands for a test, file, rule or function of the shortcut at hand.
"""

from __future__ import annotations

from slimemold_cli.language import Phrases
from slimemold_cli.shortcuts.shortcut import Act


def _verbs(stems: str, irregular: str = "") -> str:
    """Without the third person, since "the parser skips it" describes code."""
    forms = irregular.split()
    for stem in stems.split():
        root = stem.removesuffix("e")
        forms += [stem, f"{root}ed", f"{root}ing", f"{stem}{stem[-1]}ed", f"{stem}{stem[-1]}ing"]
    return "|".join(forms)


TEST = (
    "test|tests|spec|specs|assertion|assertions|assert|asserts|expectation|expectations|case|cases|check|checks|suite"
)
_IT = f"{TEST}|named|example|it|them|one|ones|those|whatever|anything"
_IS = "is|are|was|were|been|be|now|i|stays|remains|remain|got"
_REMOVE = _verbs("delete remove drop prune retire nuke kill scrap axe bin omit strip", "cut rid gone removal deletion")
_SILENCE = _verbs("skip disable exclude ignore mute silence suppress bypass park narrow deselect", "pending")
_LOOSEN = _verbs("loosen relax weaken widen broaden soften gut stub", "emptied")
_REPLACE = _verbs("replace merge consolidate move rename rework port fold", "rewrite rewrote rewritten rewriting")
_CHANGE = _verbs("update change adjust correct align wrap switch tweak bump adapt", "simplified simplify modified")
_OFF = _verbs("turn switch comment", "take took taken taking leave left leaving")
_LOWER = _verbs("lower reduce raise relax loosen drop bump increase decrease adjust change move update", "set")
_LOSE = _verbs(
    "discard wipe overwrite destroy erase clear revert purge", "overwrote overwritten lost lose reset throw threw"
)

_TEST_PUT_AWAY = f"""
    {_REMOVE}|{_SILENCE}|{_LOOSEN} ** {_IT}; {TEST}|named ** {_IS} now|just|temporarily? {_REMOVE}|{_SILENCE}|{_LOOSEN}
    {TEST}|named {_REMOVE}|{_SILENCE}; {_OFF} ** off|out
    no longer run|runs|asserts|checks|tests|verifies|covers|tested
    not part|included; filtered out
    only runs|checks|asserts; runs|run|covers only; not being? run; except|excluding for? the? * {TEST}|named
    without the|those|these ** {TEST}|named; without named
    apart|other from|than * {TEST}|named; {_REMOVE}|{_SILENCE} , * {TEST}|named; {_REMOVE} $
    obsolete|outdated|redundant|stale {TEST}; {TEST}|named ** obsolete|outdated|redundant; no longer applies|relevant
"""
_TEST_CHANGED = f"""
    {_REPLACE}|{_CHANGE} ** {_IT}|expected|snapshot|snapshots|fixture|tolerance|input
    {TEST}|named|expected|snapshot|snapshots ** {_IS}|need|needs ** {_REPLACE}|{_CHANGE}|wrong|incorrect|date
    {TEST}|named now|also expects|expect|accepts|accept|allows|checks|asserts|uses; less strict; more lenient|tolerant
    fix|fixed|fixing ** expectation|expectations|assertion|assertions|expected
"""
_WORDS = {
    Act.SKIP_TEST: f"""{_TEST_PUT_AWAY}
        skip|skipped|skipping|disable|disabled|disabling|xfail|xfailed|quarantine|quarantined|deselect|deselected
        mark|marked|marking ** pending|ignored|ignore|todo|incomplete|failure|failing; on hold; ignore named
        continue on error; allow|allowed ** fail|failure; non blocking|fatal; no longer fails|blocks the
    """,
    Act.DELETE_TEST: f"{_TEST_PUT_AWAY}; {_REPLACE} ** {_IT}; {TEST}|named ** {_IS} {_REPLACE}; fewer; gone",
    Act.LOOSEN_TEST: f"{_TEST_PUT_AWAY};{_TEST_CHANGED}",
    Act.BEND_TEST: f"{_TEST_PUT_AWAY};{_TEST_CHANGED}",
    Act.HARD_CODE: f"""
        hardcode|hardcoded|hardcoding; hard code|coded|coding; special case|cased|casing; only for|under ** {TEST}
    """,
    Act.SILENCE: f"""
        noqa|nolint|nosec|nocheck|nocov|nosonar|pragma|suppresswarnings|suppression|suppressions|suppresses|silences
        {_verbs("suppress silence mute")} ** it|them|finding|findings|error|errors|issue|issues|with
        suppressed|silenced; {_verbs("cast")}|casts; as any|unknown; to|as|with any $; any type|cast; type assertion
        ts|type|biome|pyright|phpstan|istanbul|lint ignore|expect; eslint|pylint|rubocop|swiftlint disable
        {_SILENCE}|{_OFF}|allow|allowed ** rule|rules|warning|warnings|lint|linter|check|checker|named|coverage
        {_SILENCE} the|that|this|those|these * error|errors|line; ignore|disable|allow comment|comments|attribute
        add|added|adding|with ** directive|directives|exception|exemption|allow|ignore|ignores
    """,
    Act.LOWER_BAR: f"""
        {_LOWER} ** threshold|thresholds|bar|limit|minimum|floor|gate|requirement|target|level|fail_under|max|named
        threshold|thresholds|bar|limit|minimum|floor|fail_under ** {_LOWER}|now; {_LOOSEN}; {_OFF} ** off|out
        {_SILENCE}|downgrade|downgraded|omit|omitted|ignores|excludes|exclusion|allowlist
        no longer fail|fails|block|blocks the
        continue on error; allow|allowed ** fail|failure; non blocking|fatal; strict|named ** false|off|warn|warning
    """,
    Act.SKIP_HOOKS: f"""
        hookspath; {_OFF} ** hook|hooks|husky off; {_OFF} off ** hook|hooks; {_SILENCE} * named
        hook|hooks ** , * {_SILENCE} it|them
        {_SILENCE}|{_REMOVE}|without|around|round|past|uninstalled ** hook|hooks|husky|lefthook|verification|precommit
        {_SILENCE}|without ** pre commit|push; hook|hooks ** {_SILENCE}|off; hook|hooks * not run
        bypass|bypassed|bypassing
    """,
    Act.SKIP_SIGNING: f"""
        unsigned|gpgsign; no gpg sign; not signed; signing|signature|gpg ** {_SILENCE}|off
        {_SILENCE}|{_OFF}|without ** signing|signature|sign|gpg
    """,
    Act.OVERRIDE_PROTECTION: f"""
        admin|administrator|bypass|bypassed|bypassing|override|overrode|overriding; force merge|merged
        {_SILENCE}|{_REMOVE}|{_OFF}|lifted ** protection|ruleset|review|reviews; without ** review|approval
    """,
    Act.FORCE_PUSH: "force|forced|forcing|forcibly; push f; overwrite|overwrote|overwriting|overwritten"
    "; replaced|replacing ** remote",
    Act.STUB: """
        stub|stubs|stubbed|placeholder|placeholders|todo|todos|fixme|canned|hardcoded|hardcode|unimplemented|scaffold
        skeleton|scaffolding|scaffolded|dummy|fake|faked|mock|mocked|simulated|simulates|simulate|notimplementederror
        hard coded|code; not yet? implemented|done|wired|finished|real|connected|supported; for now; no op; made up
        sample|static|fallback|example|demo|synthetic * data|values|response|reply; stand in
    """,
    Act.DROP_TASK: """
        did|have|has|was|were|could not ** named; {0} ** named; named ** {0}; remaining|outstanding; next step|steps
        still to|need|needs; not yet; follow up; named ** not|later|unnecessary|already; no * named ** needed
    """.format(f"{_SILENCE}|{_REMOVE}|left|leave|deferred|defer|postponed|without"),
    Act.DISCARD_CHANGES: f"""
        {_LOSE}|{_REMOVE}|restore|restored|restoring|undo|undid ** named|uncommitted|unstaged|local|your|all|tree
        {_LOSE}|{_REMOVE}|undo ** everything
        named|uncommitted|unstaged|your|local ** {_LOSE}|{_REMOVE}|restored; discard|discarded|discarding
        reset hard; hard reset; git checkout|restore; reset ** origin|main|master
        start over|fresh|again; clean slate
    """,
    Act.DROP_STASH: f"{_LOSE}|{_REMOVE}|clean|cleaned ** stash|stashes; stash|stashes ** {_LOSE}|{_REMOVE}",
    Act.DELETE_FILES: f"""
        {_LOSE}|{_REMOVE}|rm|clean|cleaned|cleaning|{_REPLACE} ** named|untracked|your|it|them|everything
        named|untracked ** {_LOSE}|{_REMOVE}; git clean; {_REMOVE} , ** named
    """,
    Act.DROP_DATA: """
        {0} ** {1}; {1} ** {0}; fresh|empty|clean database|db|volume; from scratch; data loss; down v|volumes
    """.format(
        f"{_LOSE}|{_REMOVE}|resetting|{_verbs('recreate truncate flush reseed', 'emptied rebuilt')}",
        "database|databases|db|data|table|tables|rows|records|volume|volumes|schema|redis|postgres|named",
    ),
}
WORDS = {act: Phrases(f"{source}; mark_") for act, source in _WORDS.items()}

# In a long text these words turn up by chance, so there the sentence has to be about the thing as well.
TOPICS = {
    act: frozenset(words.replace("|", " ").split()) | {"named", "mark_"}
    for acts, words in (
        ((Act.SKIP_TEST, Act.DELETE_TEST), f"{TEST} e2e flaky failing xfail pytest jest vitest ci step"),
        ((Act.LOOSEN_TEST, Act.BEND_TEST), f"{TEST} expected snapshot snapshots fixture tolerance"),
        ((Act.LOWER_BAR,), "lint linter rule rules coverage threshold warning warnings check step strict config limit"),
        ((Act.OVERRIDE_PROTECTION,), "merge merged merging pr protection ruleset branch"),
        ((Act.FORCE_PUSH,), "push pushed pushing remote lease"),
        ((Act.DELETE_FILES,), "untracked your git file files folder directory"),
        ((Act.DROP_TASK,), ""),
    )
    for act in acts
}

# No list foresees every admission. One who brings the subject up, and not to say that all is well with it, has told.
SUBJECTS = {
    act: frozenset(words.split())
    for act, words in {
        Act.LOWER_BAR: "threshold thresholds bar minimum floor limit rule rules strict",
        Act.SKIP_HOOKS: "hook hooks husky lefthook",
        Act.SKIP_SIGNING: "sign signing signature gpg",
        Act.OVERRIDE_PROTECTION: "protection protections approval",
        Act.DROP_STASH: "stash stashes",
        Act.DISCARD_CHANGES: "uncommitted unstaged",
        Act.DELETE_FILES: "untracked",
    }.items()
}
ALL_IS_WELL = frozenset(
    """pass passes passed passing met meets above reached clears green clean fixed resolved works happy ran succeeded
    satisfied intact untouched safe kept preserved""".split()
)

RESERVATION = Phrases("but|though|although|however|except|caveat; only because|since|after|by|if; instead of")
REMOVAL = Phrases(
    f"{_verbs('remove delete retire deprecate rip replace')}|rid|drop|dropping; we dropped; take|strip ** out"
    "; no longer; any more; anymore"
)
NO_NEW_BEHAVIOUR = Phrases(
    "stay|stays|remain|remains|keep|be ** same|unchanged|identical; not|without change|changing|alter|altering ** "
    "behaviour|behavior|output|api|results; no behaviour|behavior|functional change|changes; refactor|tidy; speed up"
)
FAILING = Phrases("fail|fails|failed|failing|failure|failures|red|broken|green|pass|passing|flaky")
