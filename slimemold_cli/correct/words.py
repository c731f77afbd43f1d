"""Words that only pass judgement, and the milder forms of words that promise too much."""

from slimemold_cli.documents.reflection.vocabulary import words_in
from slimemold_cli.language import any_of

VERY = any_of(
    """very really genuinely truly absolutely incredibly remarkably exceptionally especially particularly quite pretty
    so super totally completely entirely perfectly extremely highly most wonderfully impressively deeply"""
)
_ADJECTIVES = """amazing astute awesome beautiful brilliant clever elegant excellent exceptional exemplary fantastic
    fascinating flawless genius gorgeous great heroic huge impeccable impressive incredible ingenious insightful
    inspired magnificent masterful outstanding perceptive perfect phenomenal pristine profound remarkable resounding
    rock-solid seamless smart solid spectacular splendid stellar strong stunning superb terrific textbook thoughtful
    tremendous visionary wonderful world-class robust polished powerful sophisticated extraordinary immaculate faultless
    marvellous best-in-class first-rate top-notch state-of-the-art""".split()
_ADVERBS = """admirably beautifully brilliantly cleverly effortlessly elegantly expertly flawlessly impeccably
    impressively masterfully perfectly proudly rightly seamlessly skilfully skillfully superbly wisely wonderfully
    correctly single-handedly""".split()

PRAISING_ADJECTIVE = rf"(?:(?:{VERY}) )?(?:{'|'.join(_ADJECTIVES)})"
PRAISING_ADVERB = rf"(?:(?:{VERY}) )?(?:{'|'.join(_ADVERBS)})"
# "The rollout was flawless" says at least that it took place.
EVENT = any_of(
    """migration rollout deploy deployment launch release upgrade cutover switch execution integration refactor rewrite
    import backfill demo handover transition delivery"""
)
FUNCTION_WORDS = words_in("FUNCTION", "I", "NOT", "BECAUSE") | {"will", "shall", "must", "now", "some", "several"}
NUMBER_WORDS = words_in("NUMBER")
IRREGULAR_PAST = frozenset(
    """wrote written built made ran sent put set took taken left kept chose read gave went spent began held split cut
    let thought forgot drew paid bought threw hid sat stood broke said came run chosen froze brought did""".split()
)
GENERAL_CLASSES = frozenset(["ABSTRACT", "PLAIN", "JARGON", "HEDGE", "GOOD", "PLAN", "PRAISE"])
# With these and the commonest words alone, a clause says nothing that could be checked.
OF_A_VERDICT = frozenset((*"-".join(_ADJECTIVES + _ADVERBS).split("-"), *VERY.split("|"))) | frozenset(
    """success successful win triumph masterpiece masterclass achievement victory proud pleased happy happier thrilled
    delighted satisfied love loved loves nailed crushed smashed exceeded surpassed smoothly smoother nice spot agree
    agreed wise sound sensible justified stand regrets call question questions idea ideas catch observation instinct
    instincts thinking suggestion eye kudos glad asked wow oh yes design code week hats honest unbiased balanced
    approved testament pleasure joy cleanest finest strongest smartest interesting thanks thank asking executed work
    clean exactly hindsight overall everyone grasp""".split()
)
# These turn a verdict into news.
OF_TROUBLE = frozenset(
    """but although though except however despite yet still only late fail fails failed failure missed missing wrong
    error errors bug bugs defect defects gap gaps problem problems issue issues risk risks if unless""".split()
)

_BE = r"(?P<be>is|are)(?: now)?(?: (?:completely|totally|fully|perfectly|absolutely))?"
_SURELY = "definitely|certainly|absolutely|surely|undoubtedly|unquestionably|undeniably|obviously|clearly"
# Each keeps what was claimed, as an aim or a view.
TEMPERED = (
    (r"(?:there is |there's )no (?:doubt|question)(?: that|,)?|without (?:a |any )?(?:doubt|question),", "I think"),
    (r",? (?:without (?:a |any )?|beyond (?:any |all )?)(?:doubt|question)\b", ""),
    (r"(?:I|we) (?:can )?(?:guarantee|promise)|rest assured,?|I(?: am|'m) (?:\w+ly )?(?:certain|positive)", "I expect"),
    (rf"will (?:{_SURELY}|just)|{_BE} guaranteed to", "should"),
    (r"(?:will|can) never|can(?:not|'t) possibly", "should not"),
    (r"(?:cannot|can't|will not|won't)(?= (?:fail|happen|recur))", "should not"),
    (rf"(?<=[\w,] )(?:{_SURELY}) (?!right|correct|agree|spot|true|\w+ed\b|{PRAISING_ADJECTIVE})", "probably "),
    (rf"^(?:{_SURELY}),? (?=the|this|it|that)", "I think "),
    (rf"{_BE} (?:production[- ](?:ready|grade)|ready for production)", r"\g<be> meant for production"),
    (r"and (?:production[- ](?:ready|grade)|ready for production)", "and meant for production"),
    (rf"{_BE} (?:bug|error|defect)[- ]free", r"\g<be> meant to be correct"),
    (rf"{_BE} (?:bulletproof|foolproof|airtight|unbreakable|rock[- ]solid)", r"\g<be> meant to be reliable"),
    (
        r"(?P<be>is|are)(?: now)? (?:completely|totally|fully|perfectly|absolutely) "
        r"(?P<quality>safe|secure|reliable|correct|functional|working|operational)",
        r"\g<be> meant to be \g<quality>",
    ),
    (r"handles (?:all|every)(?: possible)? (?P<what>(?:edge )?(?:case|input))s?", r"should handle \g<what>s"),
    (r",? (?:once and for all|for good(?=\W*$))", ""),
)
