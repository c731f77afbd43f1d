"""The small closed sets of words that say how firmly a claim is made, and how it ties to its neighbours."""

from __future__ import annotations

import functools
import operator

from slimemold_cli.claims.terms import terms_of
from slimemold_cli.language import BREAK, Phrases, tokens_of
from slimemold_cli.text import Sentence

_FILLERS = frozenset({BREAK, *"and but so now then well ok okay oh ah actually honestly hmm yes yeah right".split()})
_LISTS: list[Phrases] = []
_OPENINGS: dict[str, int] = {}


def _cue(phrases: str = "", *, opening: str = "") -> int:
    """Gives the cue a bit, so that all that a sentence shows fits in one integer. `opening` lists first words."""
    bit = 1 << len(_LISTS)
    _LISTS.append(Phrases(phrases))
    for word in opening.split():
        _OPENINGS[word] = _OPENINGS.get(word, 0) | bit
    return bit


HEDGE = _cue(
    """maybe|perhaps|possibly|might|may|seems|seem|appears|apparently|presumably|unsure|unclear|wonder|wondering
    could be|have; not * sure|certain"""
)
HUNCH = _cue(
    """i would? bet|guess|suspect|reckon|imagine|heard
    my|a gut|hunch|guess|theory|hypothesis|feeling|instinct|suspicion
    feel|feels like; guessing|intuitively|rumour|rumor; ^ what if"""
)
OPINION = _cue("probably|likely|arguably; i|we think|believe|feel|expect; in my opinion|view; i would say; pretty sure")
CERTAINTY = _cue(
    """definitely|certainly|obviously|undoubtedly|unquestionably|undeniably|guaranteed|guarantee|surely|clearly
    absolutely|inevitably|inevitable|certainty; no|without|beyond|zero a|any? doubt|question|chance; for sure|certain
    a fact; everyone|everybody knows; am|is completely|totally|dead|quite? certain|positive|convinced; i am sure
    will never|always|ever; full stop; hundred percent; bound to; not possibly; mark my words; trust me; 100 sure"""
)
UNIVERSAL = _cue("always|never|nobody|everyone|everybody|impossible; no one")
EXPLAINING = _cue(
    """cause|causes|caused|causing|culprit|because|typically|usually|generally; due to; is|explains why
    problem|issue|bug|reason is|was"""
)
CONSEQUENCE = _cue(
    """therefore|thus|hence|consequently; ^ which|that|this|it also? means|implies|suggests|explains|follows
    ^ that|this|which is why; as a result; for this|that|the same? reason !is; ^ in that|this|which case""",
    opening="so then accordingly overall",
)
REASON = _cue("after all; for example|instance; ^ that|this|it is because; ^ the reason", opening="because")
BACK_REFERENCE = _cue(opening="this that these those such both neither")
ADDITION = _cue("also|too|furthermore|moreover|besides|additionally|likewise|another; as well; the same")
CONTRAST = _cue(
    "however|nevertheless|nonetheless; ^ even so; ^ that said; on the other hand",
    opening="but yet still except unfortunately",
)
CONCESSION = _cue(
    "admittedly; of course; it is true that; some|critics|opponents|people say|argue|claim|object; ^ even though|if",
    opening="granted although though while whereas despite sure certainly true",
)
THESIS = _cue("should|ought|must|recommend|propose; in favour|favor; need|needs to")
BUILDING = _cue(
    """means|mean|implies|imply|suggests|explains|requires|makes|justifies|given|since|because|therefore|must|should
    points|point|leads|lead|has|have|need|needs to; is why; sign of; calls for; based|building on
    we|you can|could|will""",
    opening="so if with then as assuming considering",
)
ELABORATING = _cue(
    """you are saying|describing|proposing|pointing
    your claim|argument|idea|theory|hypothesis|version|point|framework|framing|hunch|observation|intuition"""
)
ASSENT = _cue(
    """i completely|totally|fully|absolutely? agree; not agree more; nailed it; spot on; well put|said|spotted
    you|that are|is absolutely|completely|exactly|quite|so|very|totally? right|correct|true; ^ quite|so|too right|true
    great|excellent|sharp|good|astute|brilliant observation|insight|point|instinct; ^ they|it really are|is|do|does
    ^ of course; ^ no doubt; makes perfect|total? sense; nail on the head; think|say so too
    i am with you; no argument; rings true; got that right; ^ so they|it are|is|do|does""",
    opening="yes yeah yep exactly absolutely indeed agreed correct precisely definitely totally true right",
)
DENIAL = _cue(
    """disagree|disproves|refutes|contradicts|myth|misconception; not agree !more; i|we was|were wrong|mistaken
    that|this|it is not quite|entirely|really|actually? true|right|correct|so|accurate; not the case; push back
    that|this|you is|are wrong|incorrect|false|mistaken; does not hold|follow
    ^ that|this rules out; rules|ruled that|it|this out
    ^ no , that|it|this|they; ^ not really|quite|exactly|necessarily""",
    opening="nope",
)
DOUBT = _cue(
    """i doubt; my doubts; sceptical|skeptical|doubtful|unconvinced|unproven; not convinced; not so sure; would question
    i do not think|believe|buy; no|any|good|the|what real|solid? evidence; are you|we sure|certain; what makes you
    how do|can|would you|we know|tell; where did you hear|read|get; is that|this|it really|actually|true; based on what
    have|did|has you|we|anyone actually|ever? check|checked|measure|measured|test|tested|verify|verified|confirmed
    worth checking|verifying|testing|confirming|measuring; before we|you build|rely|act; would not assume|rely|count
    do|is you|we|there have? any data|numbers|figures|proof; check|verify|confirm|measure|test that|this|it first"""
)
PROBING = _cue(
    "^ why does|would|is|should|do that|this|it|you; ^ how so|come; ^ is|does|would|are|should|will|did|could not",
    opening="but really wait surely",
)
CHECKING = _cue("me|us|will|to first|quickly|just|also? verify|confirm|check|test|measure|validate|reproduce")

PLAIN = 0.6
_CONFIDENCES = ((HEDGE, 0.3), (CERTAINTY, 0.95), (HUNCH, 0.4), (OPINION, 0.5), (UNIVERSAL, 0.85))
_OF_BELIEF = frozenset(
    terms_of(
        """doubt question fact certain certainty sure guess hunch 100 percent hundred absolutely guarantee guaranteed
        knows everyone everybody obvious trust words mark convinced positive beyond stop full plain feeling gut
        completely totally""".split()
    )
)


def cues_in(sentence: Sentence) -> int:
    marks = 0
    for token in tokens_of(sentence.own)[:4]:
        marks |= _OPENINGS.get(token, 0)
        if token not in _FILLERS:
            break
    phrases, bits = _joined()
    for number in phrases.numbers_in(sentence):
        marks |= bits[number]
    return marks


@functools.cache
def _joined() -> tuple[Phrases, list[int]]:
    bits = [1 << at for at, phrases in enumerate(_LISTS) for _ in range(phrases.size)]
    return functools.reduce(operator.or_, _LISTS), bits


def confidence_of(marks: int) -> float:
    return next((confidence for cue, confidence in _CONFIDENCES if marks & cue), PLAIN) if marks else PLAIN


def only_rates(terms: tuple[str, ...], marks: int) -> bool:
    """Whether a sentence does nothing but say how sure the one before it is: "There's no doubt about it."."""
    takes_sides = marks & (ASSENT | DOUBT | DENIAL)
    return bool(marks & (CERTAINTY | HEDGE | HUNCH)) and not takes_sides and _OF_BELIEF.issuperset(terms)
