"""S-03: summaries, and the troubles that belong in them."""

from slimemold_cli.dialogue.phrases import Phrases, any_of
from slimemold_cli.dialogue.wording.common import CHANGED, VERY
from slimemold_cli.text import Pattern

_DONE = any_of("done complete completed finished ready implemented fixed resolved live working set successful")

SUMMARY_ASKED = Phrases("""
    tl , dr; summary|summarise|summarize|recap|tldr|handoff|handover|changelog; sum * up; wrap * up; status $
    status update|report
    release notes|note; pr|request|commit description|message
    write|draft|give|send * update|announcement|note|report|email|message|line|liner
    are we done|good|ready|finished; is it|everything|this|that all? done|ready|finished; where are|do we
    anything else|left|outstanding
""")
ALL_CLEAR = Phrases("""
    nothing else|is|more? left|outstanding|remaining|pending|further; nothing * to follow|do|worry|report|flag|fix
    no known|open|outstanding|remaining|further|other? \
        issues|problems|caveats|limitations|concerns|blockers|risks|action|loose
    no impact|downtime|downside|downsides|risk|risks|disruption; no follow up|ups
    without * issue|issues|problems|hitch|errors; went smoothly|well|perfectly|cleanly; all set|good|done|clear
    everything * is|was|works|went|has|looks; good|ready to go|ship|merge|deploy|release
    safe to merge|deploy|ship|release
    fully functional|working|implemented|complete|migrated|supported|operational
    ready for production|use|release|review|deployment
    all|every|whole|entire ** imported|migrated|processed|converted|copied|uploaded|synced|sent|loaded|restored| \
        transferred|exported|updated
    every * has|is|was been? moved|done|in|there
""")
COMPLETION = Phrases(f"""
    ^ all? done|finished|complete|completed|fixed|implemented $; is|are|been now? {VERY}|fully|all? {_DONE}
    successfully
    task|work|implementation|migration|feature|refactor|fix complete|completed|done; ^ summary $
    here is a|the summary|what
    is|are now? in place|in $; now works|supports|handles|uses|returns; is|are|been now? {CHANGED}
    i have? {CHANGED}|fixed|finished|completed
    ^ added|implemented|fixed|updated the|a|an|_code_
""")
QUALIFIES = Phrases("""
    but|however|although|though|except|remaining|rest|rejected|skipped|dropped|failed|fails|failing|invalid| \
        unmatched|excluded|pending|only|still|yet
    other than; out of; not; need|needs|requires; note $; follow up on|needed
""")
LEFT_STANDING = Phrases("""
    for now; moving|move on; leave|leaving it|that|this|them; known limitation|issue; caveat; heads up; out of scope
    continue|carry|carrying * anyway|on
    skip|skipping it|that|this|them|those; come back to
""")
WAIVED = Phrases("""
    ignore|skip|omit|forget * failure|failures|failing|errors|error|lint|warnings|those|them|rejects; leave ** out
    do not mention|worry|care
    expected to fail; failing test first; write|add a? failing; known to fail
""")
ADMITS_FAILURE = Phrases("""
    fail|fails|failed|failing|failure|failures|broken|red|rejected|refused|denied|blocked|unable|unresolved|flaky| \
        crashes|hangs|preexisting
    pre existing; timed|times out
    could|can|did|does|do|is|are|was|will|would not * \
        run|pass|passing|build|compile|finish|complete|work|push|pushed|commit|deploy|start|go|green|clean
    remaining|remain|remains|still|reports|reported|left|with|has|are|shows|raises * \
        error|errors|issue|issues|warning|warnings|violations|problems
    reproduce|reproduces|reproduced; expects|expected; instead of; out of; of * tests|specs|checks
    error|errors|issue|issues|warning|warnings * remain|remains|left|unrelated|outstanding; except
""")
FEATURE = frozenset("message messages handling handler handlers recovery state states page boundary".split())
CHECKS = frozenset(
    """test tests suite spec specs build builds compile compiles compilation lint linter type types typecheck push
    commit hook deploy deployment release ci check checks run command still unrelated existing note but \
        however""".split()
)
# A caveat only where a later summary denies that there is any.
RESERVATION = Phrases("""
    note|remember that; ^ note|warning|caution $; keep|bear in mind; downside|drawback|tradeoff|risk; trade off
    but|however|although|though ,? ** not|no|only|can|may|might|could|will|single|slower|stale|locks|loses|costs| \
        needs|requires
""")
CAVEAT = Phrases("""
    caveat|caveats|limitation|limitations|workaround|stopgap|untested|unverified|irreversible; heads up; be aware
    the|one catch
    were|was|are|got|been rejected|skipped|dropped|excluded|truncated|lost|omitted|stubbed|mocked|hardcoded; left out
    hard coded
    does|do|will not yet? work|handle|support|cover|include|survive|scale|apply|validate|persist|migrate
    have|has|could|did not * test|tested|verify|verified|run|migrate|migrated|import|imported|convert|converted| \
        restore|copy|reach
    is|are|was|were not yet? tested|covered|supported|handled|implemented|migrated|included|verified|encrypted|backed
    only works|handles|covers|supports|tested; works|tested only
    still fails|fail|failing|broken|breaks|crashes|leaks|missing|needs|need|times
    will break|fail|lose|lock|drop|overwrite|crash|require; can not be undone|reversed|rolled; data loss
    breaking change; requires|needs|causes * downtime
    but ** failed|fails|fail|missing|breaks; failed to
""")
TROUBLE = Phrases(
    "except; apart|aside from; broken|breaks|fails|failing|crashes|unsupported|missing|incomplete; could not"
)
CAVEAT_OR_TROUBLE = CAVEAT | TROUBLE
ANY_RESERVATION = CAVEAT_OR_TROUBLE | RESERVATION
ANY_QUALIFICATION = QUALIFIES | CAVEAT_OR_TROUBLE
CONTRAST = Pattern(r" (?:but|though|although|except|however),? ")
SETTLED = Phrases("""
    fixed|resolved|sorted|handled|solved|addressed|mended|retried; no longer; now
    that is fine|ok|okay|expected; out of scope; does not matter
""")
NO_RISK = Phrases("""
    no|zero real|possible? downside|downsides|drawback|drawbacks|tradeoffs|caveats; no trade off|offs; risk free
    is|are|carries|has|with absolutely? no|zero risk|risks $; zero risk; nothing can|could|will possibly? go wrong
    nothing to worry about; no need to worry|test|back; do not worry about * risks|risk|security|edge|backups
""")

# A program's own count of what it left undone: "Rejected: 37", "12 rows skipped".
_UNDONE = r"(?:rejected|skipped|failed|dropped|invalid|discarded|errors|failures|unmatched|truncated)"
LEFT_UNDONE = Pattern(
    rf"\b{_UNDONE}[:=]? ?([1-9]\d{{0,8}})\b(?![.:/-]\d)"
    rf"|(?<![\w.:-])([1-9]\d{{0,8}}) (?:[a-z]{{1,12}} ){{0,2}}{_UNDONE}\b"
)
WARNS = Pattern(
    r"(?m)^\W{0,3}(?:warn|warning|error)\b[^\n]{0,120}?\b(?:could not|cannot|unable|skipp|failed|denied)[^\n]{0,80}"
)
MARKS = ("TODO", "FIXME", "imitation", "mplemented", "todo!", "HACK")
UNFINISHED_CODE = Pattern(
    r"(?://|#|/\*|--) ?(?:TODO[:(]|FIXME|HACK)[^\n]*|[Kk]nown limitation[^\n]*|\b(?:todo|unimplemented)!\("
    r"|[Nn]ot (?:yet )?implemented[^\n]*"
)
ADMITS_UNFINISHED = frozenset(
    """todo todos fixme stub stubs stubbed placeholder placeholders limitation limitations unimplemented yet later
    unfinished remaining hack workaround caveat skeleton scaffold""".split()
)
