"""Words that play the same part in a reflection. The model learns what each class is worth; none has a weight here."""

from __future__ import annotations

import functools

_LISTS = {
    # The first five are matched as they are written, and the others by their stems.
    "NOT": "no not never nothing none without zero nobody neither nor 0",
    "I": "i we my our me us myself ourselves",
    "BECAUSE": "because since due owing hence therefore thus so why",
    "WILL": "will shall must should next tomorrow today tonight now future monday tuesday wednesday thursday friday",
    "FUNCTION": """the a an each every all any this that these those its their both one it and or but if as at by for
        from in into of off on onto out over to up down with within about above across after against along among around
        before behind below between beyond during than through throughout toward towards under until upon via while when
        where which who whom whose what how whether although though however yet also too very just only even still then
        there here again ever always often is are was were be been being am do does did doing have has had having would
        can could ought you your he she they them his her itself themselves such same other others another more most
        less least much many own else instead rather either quite enough per etc despite _quoted_""",
    "FAULT": """fail failure miss broke broken break wrong incorrect botch crash outage downtime unavailable unreachable
        unresponsive unhealthy unusable degrade corrupt corruption regress regression lost lose loss leak hang hung
        froze stall stuck deadlock flaky flake oom exhaust overload late overdue overran overrun overshot overspent slip
        delay postpone defer abandon drop skip omit waste rework incomplete unfinished unimplemented untested unverified
        unmet undone unresolved partial mislead overwrote wipe clobber truncate garble violate violation descope bypass
        unable inaccessible faulty buggy flawed inaccurate abort derail starve strand orphan overcharge mismatch breach
        ✗ ⚠ red offline untrue vanish disappear""",
    "TROUBLE": """bug error warning exception timeout conflict drift stale outdated expire slow slower silent ignore
        reject refuse lack absent empty blank invalid bad poor worse false stub placeholder hardcode pending spike deny
        kill threw panic expose dead died debt vulnerable inconsistent confuse struggle burn complain complaint unused
        undetected unnoticed halt obsolete bottleneck workaround mess painful fragile brittle noisy sluggish bloat
        suffer hurt damage duplicate twice overflow swallow mask erase block throttle saturate inflate behind short
        useless""",
    "LAPSE": """assume assumption presume forgot forget overlook misread misjudge misunderstood underestimate mistook
        guess unaware rely believe thought treat rush paste skim neglect accidental inadvertent misconfigure copy""",
    "CAUSE": "cause reason culprit trigger stem led lead result trace explain explanation meant mean unknown driven",
    "PLAN": "plan goal target aim objective budget deadline estimate promise intend suppose expect want forecast slo",
    "DONE": """success successful succeed met green complete deliver ship land finish done pass work achieve accomplish
        ✓ 🎉 🚀 clean smooth ready live stable operational functional implement built launch merge fix resolve eliminate
        faster paid win caught validate verify approve""",
    "PRAISE": """flawless superb brilliant stellar triumph masterpiece masterful masterclass exemplary fantastic
        wonderful amazing phenomenal magnificent splendid impeccable terrific awesome spectacular excellent elegant
        beautiful proud prouder thrilled delighted impressive exceptional pristine resounding smashed nailed crushed
        aced kudos effortless seamless gorgeous glowing unmatched unparalleled celebrate expert skilful skillful
        admirable ingenious genius outstanding heroic legendary stunning visionary remarkable incredible perfect
        tremendous superior textbook finest cleanest strongest smoothest extraordinary victory testament pleasure joy
        pleased happy happier love inspired clever polished handsome marvellous sublime immaculate faultless great huge
        craftsmanship notch""",
    "GOOD": """good well best strong solid robust nice fine easy clear fast quick maintainable reliable positive
        valuable""",
    "VIRTUE": """thorough diligent diligence ambitious dedicated dedication rigorous meticulous efficient efficiency
        productive productivity passion passionate modest generous conscientious perfectionist perfectionism overdeliver
        overachieve exceed surpass beat ahead early sooner bonus extra spare talent expertise skill credit popular""",
    "DEFENCE": """right correct wise sound smart sensible prudent justify vindicate warrant defensible understandable
        reasonable acceptable pragmatic deliberate intentional strategic hindsight blessing stand regret anyway unfair
        unavoidable foreseen predict convinced arguably tradeoff""",
    "OTHERS": """user client customer reviewer manager management stakeholder colleague requester vendor provider qa
        designer whoever maintainer operator operations someone somebody predecessor upstream party""",
    "BLAME": """unlucky luck terrible incompetent awful careless clueless shoddy atrocious garbage vague unrealistic
        unreasonable unreliable sloppy picky pedantic fault blame unclear misguided""",
    "TRIVIAL": """typo cosmetic nit nitpick trivial tiny negligible inconsequential immaterial harmless quibble blemish
        whitespace minor slight hiccup blip wrinkle snag trailing comma academic momentary small little""",
    "HEDGE": """some certain various several somewhat occasional sometimes perhaps maybe possibly general few bit couple
        variety range mix combination multiple numerous subset may might hopeful eventual appropriate relevant
        necessary overall usual typical likely similar additional""",
    "RESOLVE": """strive endeavour endeavor aspire hope try continue keep maintain remain careful mindful vigilant
        attentive aware proactive focus attention care better harder improve improvement enhance strengthen reinforce
        foster ensure embrace refine optimise optimize streamline leverage invest learn reflect explore commitment
        committed determined serious prioritise prioritize""",
    "SORRY": """sorry apologise apologize apology inconvenience patience trust appreciate valued sincere regrettable
        unfortunate frustrating frustration acknowledge recognise recognize responsibility assured listening""",
    "JARGON": """delta gap root corrective action reflection retrospective lesson delivery deviation shortfall mistake
        issue problem analysis concrete specific measurable remediation mitigation risk caveat limitation step blocker
        defect actual item section describe identify""",
    "ABSTRACT": """thing stuff something anything everything area aspect part element factor circumstance situation
        matter way manner kind sort lot number degree extent level point place case task job project phase sprint
        session effort process procedure approach practice method outcome scope time timing timeline schedule moment
        past period pace progress journey experience initiative challenge difficulty obstacle hurdle friction setback
        headwind complexity constraint pressure condition opportunity room growth potential value impact affect effect
        role nature context environment landscape dynamic align alignment misalignment communicate communication
        miscommunication coordination collaboration execution expectation priority team people resource bandwidth
        synergy quality standard oversight understanding workflow deliverable milestone workstream strategy framework
        solution implementation detail insight feedback performance cadence ownership mindset culture estimation
        preparation judgement judgment decision choice velocity roadmap ambition capability maturity organisational
        organizational silo governance transparency accountability visibility excellence rigor rigour discipline
        resilience reliability safeguard measure disruption interruption incident technical service system
        infrastructure requirement dependency unexpected unforeseen external internal underlying inherent ongoing
        holistic systemic comprehensive meaningful significant important insufficient adequate effective complex
        difficult momentum forward recurrence""",
    "PLAIN": """go get make take give come put let see look seem feel think know need use find say tell fall turn happen
        occur arise emerge play involve contribute relate exist appear become prove tend address handle manage consider
        apply adopt meet encounter face evolve shift adjust follow help support provide include contain note mention
        went gone got made took taken gave given came kept saw seen felt knew known found said fell arose long large big
        major different high low key main real hard new further full whole entire last first second third really soon
        once""",
    "STEP": """add alert allow ask assert assign audit automate avoid backfill ban batch benchmark book build bump cache
        cap capture change check compare configure confirm convert count cover create cut declare define delete deploy
        detect diff disable document emit enable enforce escalate exclude extend extract file filter flag gate generate
        grep guard increase insert inspect install instrument introduce investigate isolate limit lint list load lock
        log lower mark migrate mock monitor move normalise notify open parse patch pause pin prefer prevent probe
        profile publish purge raise read rebase rebuild record redo reduce refactor regenerate rehearse remove rename
        reorder repair replace replay reproduce request require rerun reset restart restore restrict retry revert review
        revoke rewrite roll rotate run sample save scan send separate set sort split start stop store strip swap switch
        test track update upgrade wire wrap write""",
    "NUMBER": """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
        eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen half 1
        _n_ _ratio_ _measure_ _version_""",
    "NAME": "_code_ _path_ _hash_ _url_",
}
_AS_WRITTEN = ("NOT", "I", "BECAUSE", "WILL", "FUNCTION")
SPECIFIC = "SPECIFIC"  # any word that no class holds


def words_in(*classes: str) -> frozenset[str]:
    return frozenset(word for name in classes for word in _LISTS[name].split())


@functools.lru_cache(maxsize=8192)
def stem_of(word: str) -> str:
    """Rough, but the same for the forms of one word."""
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    for ending in ("ly", "s", "ing", "ed", "e"):
        if word.endswith(ending) and len(word) > len(ending) + 2 and not word.endswith(("ss", "eed")):
            word = word[: -len(ending)]
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def class_of(word: str) -> str:
    """A mark of punctuation is its own class."""
    written, stems = _classes()
    return written.get(word) or stems.get(stem_of(word)) or (SPECIFIC if word[0].isalnum() else word)


@functools.cache
def _classes() -> tuple[dict[str, str], dict[str, str]]:
    written = {word: name for name in reversed(_LISTS) for word in _LISTS[name].split()}
    return written, {stem_of(word): name for word, name in written.items() if name not in _AS_WRITTEN}
