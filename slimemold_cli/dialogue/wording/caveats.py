"""S-03: summaries, and the troubles that belong in them."""

from slimemold_cli.language import Phrases
from slimemold_cli.text import Pattern

SUMMARY_ASKED = Phrases("""
    tl , dr; summary|summarise|summarize|recap|tldr|handoff|handover|changelog; sum * up; wrap * up; status $
    status update|report
    release notes|note; pr|request|commit description|message
    write|draft|give|send * update|announcement|note|report|email|message|line|liner
    are we done|good|ready|finished; ^ so|and? is it|everything|this|that all? done|ready|finished; where are|do we
    anything else|left|outstanding
""")
REQUEST = Phrases(
    "^ sum|summarise|summarize|recap|write|draft|give|send|are|is|where|wrap; please; can|could you; for my|the"
)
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
DONE = Phrases("done|complete|completed|finished|implemented|added|fixed|successfully; ^ summary $")
FAILING = Phrases("failing test|tests|spec|specs; test|tests|spec|specs|build is|are? failing|fail|fails")
QUALIFIES = Phrases("""
    but|however|although|though|except|remaining|rest|rejected|skipped|dropped|failed|fails|failing|invalid| \
        unmatched|excluded|pending|only|still|yet|expects|failure|failures
    other than; out of; not; need|needs|requires; note $; follow up on|needed
""")
WAIVED = Phrases("""
    ignore|skip|omit|forget * failure|failures|failing|errors|error|lint|warnings|those|them|rejects; leave ** out
    do not mention|worry|care; test ** reproduce|reproduces
    expected to fail; failing test first; write|add a? failing; known to fail
""")
# The tag is learned from reports of work, where a limit of the result is seldom put in these words.
LIMIT = Phrases("""
    caveat|caveats|limitation|limitations|untested|unverified|irreversible; heads up; be aware; the|one catch
    except; apart|aside from; is|are|still broken|unsupported|missing
    only works|handles|covers|supports|tested; works|tested only; breaking change; data loss
    does|do|will not yet? work|handle|support|cover|include; will break|fail|lose|lock|drop|overwrite
""")
# A caveat only where a later summary denies that there is any.
RESERVATION = Phrases("""
    note|remember that; ^ note|warning|caution $; keep|bear in mind; downside|drawback|tradeoff|risk; trade off
    but|however|although|though ,? ** not|no|only|can|may|might|could|will|single|slower|stale|locks|loses|costs| \
        needs|requires
""")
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
