"""Words that name nothing in particular, and verbs that someone can act on."""

from __future__ import annotations

from slimemold_cli.documents.reflection.phrases import forms


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def _inflected(listed: str) -> frozenset[str]:
    return frozenset(form for word in listed.split() for form in forms(word))


NUMBER_WORDS = _words(
    """
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen half
    """
)
NEGATORS = _words("no not never nothing none without zero nobody neither nor")
DETERMINERS = _words("the a an each every all any this that these those its our my their both one it _code_")
FIRST_PERSON = _words("i we my our me us")
FUNCTION_WORDS = DETERMINERS - {"_code_"} | NEGATORS | FIRST_PERSON | _words(
    """
    and or but if so as at by for from in into of off on onto out over to up down with within about above across after
    against along among around before behind below between beyond during since than through throughout toward towards
    under until upon via while when where which who whom whose what why how whether because although though however yet
    also too very just only even still then there here now again ever always often is are was were be been being am do
    does did done doing have has had having will would shall should can could may might must ought you your he she they
    them his her itself myself ourselves themselves some such same other others another more most less least much many
    few several own else instead rather either quite enough per etc thus hence therefore despite _quoted_
    """
)  # fmt: skip

# What a text holds when it only talks about reflecting.
JARGON = _inflected(
    """
    delta gap root cause corrective action reflection retrospective lesson learning plan delivery deviation shortfall
    failure fail miss mistake issue problem fix analysis concrete specific remediation mitigation risk caveat limitation
    tradeoff because due error assumption assume wrong step next improvement blocker defect bug expect actual item
    """
)
GENERIC = FUNCTION_WORDS | JARGON | _inflected(
    """
    thing stuff something anything everything someone area aspect part element factor circumstance situation matter way
    manner kind sort type lot bit number variety range mix combination couple degree extent level point place case work
    task job project phase sprint session effort process approach practice method outcome result goal objective target
    scope time timing timeline schedule moment future past period pace progress journey experience initiative challenge
    difficulty obstacle hurdle friction hiccup setback headwind complexity constraint pressure condition opportunity
    room growth potential value impact effect role reason nature context environment landscape dynamic alignment
    misalignment communication miscommunication coordination collaboration execution expectation priority stakeholder
    team people resource bandwidth synergy quality standard focus attention care oversight understanding workflow
    deliverable milestone workstream strategy framework solution implementation detail insight feedback performance
    cadence ownership mindset culture planning estimation preparation judgement judgment decision choice go get make
    take give come keep put let see look seem feel think know want need try use find say tell fall turn run happen occur
    arise emerge play involve contribute lead stem relate affect exist appear remain become prove tend improve enhance
    optimize optimise streamline strengthen leverage foster ensure address handle manage continue strive aim hope intend
    learn reflect consider explore identify recognize recognise acknowledge apply adopt embrace refine align communicate
    prioritize prioritise deliver achieve complete meet encounter face evolve shift change adjust follow move help
    support provide include contain describe name state note mention revisit review implement execute anticipate
    underestimate overlook diverge differ surface navigate drive tighten invest commit resolve correct add went gone got
    made took taken gave given came kept saw seen felt thought knew known found said fell ran arose led met good better
    best bad worse great well fine ideal optimal suboptimal smooth short long little small large big minor major slight
    certain various general overall usual typical normal common particular appropriate relevant necessary possible
    likely different similar multiple numerous broad wide high low key main important significant real right clear
    unclear careful mindful aware proactive effective efficient complex difficult hard easy unexpected unforeseen
    external internal underlying inherent initial original early late new further forward ahead close full whole entire
    somewhat sometimes perhaps maybe insufficient sufficient adequate inadequate robust holistic strategic ongoing
    continuous cross functional compete systemic meaningful strong last first second third accordingly wherever human
    velocity roadmap ambition capability maturity organisational organizational silo governance enablement programme
    socialise socialize vertical establish fragment paradigm ecosystem agility transparency accountability visibility
    empower cultivate champion excellence rigor rigour discipline diligence respect deserve greater serious sure longer
    lag sorry fault responsibility ball trust promise apologise apologize blame earn back fresh drop today tomorrow soon
    once really quick honest measurable section gain seek demand ambiguity uncertainty
    requirement dependency thorough tight tighter earlier sooner
    """
)  # fmt: skip

VERBS = _words(
    """
    add alert allow announce apply archive ask assert assign audit automate avoid back backfill backport ban batch
    benchmark block book bootstrap budget build bump cache call cap capture catch change check clean clear close commit
    compare compute configure confirm convert copy correct count cover create cut debug declare decode default define
    delete deploy derive detect diff disable document draft drop dry edit email emit enable encode enforce escalate
    escape estimate exclude execute expire export expose extend extract fail fetch file filter finish fix flag freeze
    gate generate get give grep guard handle implement import include increase index insert inspect install instrument
    introduce investigate isolate land limit link lint list load lock log look lower make mark measure merge migrate
    mock monitor move name normalise normalize notify open page paginate parse pass patch pause pin point port post
    prefer print probe profile provision prune publish pull purge push put query queue raise re read rebase rebuild
    record redo reduce refactor refuse regenerate register rehearse reject release remove rename render reopen reorder
    repair replace replay report reproduce request require rerun reserve reset resolve restart restore restrict retry
    return revert review revoke rewrite roll rotate route run sample save scan schedule scope search send separate
    serialise serialize set ship show sign simulate skip sort spike split stage start state stop store stream strip swap
    switch sync tag take tell test throttle time trace track treat trim turn unify update upgrade use validate verify
    wait warn wire wrap write
    """
)
VERB_FORMS = frozenset(form for verb in VERBS for form in forms(verb)) | _words("wrote written built made ran sent")
IRREGULAR_PAST = _words(
    """
    wrote written built made ran sent put set took taken left kept chose read gave went spent began held split cut let
    thought forgot drew paid bought threw hid sat stood broke said came run chosen froze brought did
    """
)
