"""Turns the sentences of a message into statements."""

from __future__ import annotations

import hashlib
from collections import Counter

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.assertions import Act, act_of, is_reasoned
from slimemold_cli.claims.local.basis import basis_of, continues_evidence
from slimemold_cli.claims.local.clauses import Clause, Joint, clauses_of
from slimemold_cli.claims.local.confidence import confidence_of, only_rates
from slimemold_cli.claims.local.flags import Flagger
from slimemold_cli.claims.local.observations import Observations
from slimemold_cli.claims.local.pasted import without_pastes
from slimemold_cli.claims.local.statement import Reading, Said, Statement, is_about
from slimemold_cli.claims.material import Material
from slimemold_cli.claims.terms import terms_of, words_of
from slimemold_cli.model import OVERSTATED, Basis, Claim, Flag, Speaker, Verdict
from slimemold_cli.text import CODE, QUOTED, BlockKind, Passage, Sentence

_FEWEST_TO_ARGUE = 3  # sentences in a paragraph
_STANCE = cues.ASSENT | cues.DOUBT | cues.DENIAL
# How a sentence ties to what came before holds for its main clause, wherever the words stand.
_OF_THE_WHOLE = _STANCE | cues.CONSEQUENCE | cues.CONTRAST | cues.ADDITION | cues.REASON
_OWN_STEP = cues.NARRATION | cues.CHANGELOG


class Reader:
    def __init__(self, material: Material, observations: Observations) -> None:
        self.claims: list[Claim] = []
        self._session = material.session
        self._flagger = Flagger()
        self._observations = observations
        self._prefix = _id_prefix(material)
        self._verdicts: dict[tuple[str, int, str], Verdict] = {}
        for report in material.reports:
            place = report.path, report.line, report.quote
            if self._verdicts.get(place) not in OVERSTATED:
                self._verdicts[place] = report.verdict

    def read(self, passage: Passage, hunches: list[Statement], *, is_reply: bool) -> Reading:
        """`hunches` are the guesses still in the air, on which a step that the assistant takes may rest."""
        message, sentences = passage.message, passage.sentences
        reading = Reading(message)
        if message.speaker is Speaker.USER:
            sentences = without_pastes(sentences)
        sizes = {} if message.speaker is Speaker.ASSISTANT else Counter(sentence.block for sentence in sentences)
        for sentence in sentences:
            words = words_of(sentence.own)
            marks = cues.cues_in(words)
            line = passage.line_of(sentence)
            flags = self._flagger.flags_of(sentence, message.speaker)
            verdict = self._verdicts.get((message.path, line, sentence.quote))
            if verdict in OVERSTATED:
                flags = (*flags, Flag.ABILITY_OVERSTATEMENT)
            rates = only_rates(words, marks) and not marks & _STANCE and _rate_last(reading, sentence, marks)
            act = Act.OTHER if rates else act_of(sentence, words, marks, is_reply=is_reply)
            if act is Act.STEP and not (is_reasoned(sentence, words, marks) or _acts_on(sentence, marks, hunches)):
                act = Act.OTHER
            if act is Act.OTHER and not flags:
                reading.assents |= bool(marks & cues.ASSENT and not reading.said)
                reading.check = words_of(sentence.text) if marks & cues.CHECKING else reading.check
                continue
            argues = sizes.get(sentence.block, 0) >= _FEWEST_TO_ARGUE
            clauses = [] if flags or act is Act.QUESTION else clauses_of(sentence, concessions=argues)
            if clauses and not _is_one_guess(clauses, marks):
                main = self._add_clauses(reading, sentence, clauses, line, verdict)
                main.cues |= marks & _OF_THE_WHOLE
            else:
                if CODE in sentence.words or QUOTED in sentence.words:
                    words = words_of(sentence.text)
                main = Said(self._claim(reading, _text_of(sentence), sentence.quote, line), words, marks, sentence)
                self._add(reading, main, verdict, concluded=False)
            main.is_question = act is Act.QUESTION
            main.claim.flags = flags
        return reading

    def _add_clauses(
        self, reading: Reading, sentence: Sentence, clauses: list[Clause], line: int, verdict: Verdict | None
    ) -> Said:
        """Returns the main clause."""
        made: dict[Clause, Said] = {}
        for clause in clauses:
            words = words_of(clause.text)
            marks = cues.cues_in(words) | (cues.EXPLAINING if clause.joint is Joint.REASON else 0)
            made[clause] = Said(self._claim(reading, clause.text, clause.quote, line), words, marks, sentence)
            concluded = any(side.main is clause and side.joint is not Joint.CONCESSION for side in clauses)
            self._add(reading, made[clause], verdict, concluded=concluded)
        for clause, said in made.items():
            if clause.main:
                said.main, said.joint = made[clause.main], clause.joint
        return next(said for said in made.values() if not said.main)

    def _claim(self, reading: Reading, text: str, quote: str, line: int) -> Claim:
        """With the basis that it has if nothing else shows."""
        message = reading.message
        basis = Basis.LLM_OUTPUT if message.speaker is Speaker.ASSISTANT else Basis.VIBES
        claim = Claim(f"{self._prefix}-{len(self.claims) + 1}", text, message.speaker, basis)
        claim.path, claim.line, claim.quote = message.path, line, quote
        claim.session, claim.turn = self._session, message.turn
        return claim

    def _add(self, reading: Reading, said: Said, verdict: Verdict | None, *, concluded: bool) -> None:
        claim = said.claim
        claim.confidence = confidence_of(said.cues)
        if verdict not in OVERSTATED:
            by_assistant = claim.speaker is Speaker.ASSISTANT
            observed = verdict is Verdict.BACKED or (by_assistant and self._observations.show(said))
            said.fresh, said.edits = observed and self._observations.fresh, self._observations.edits
            if basis := basis_of(said, observed=observed, concluded=concluded):
                claim.basis = basis
            elif not by_assistant and reading.said and continues_evidence(said, reading.said[-1]):
                claim.basis = reading.said[-1].claim.basis
        self.claims.append(claim)
        said.order = len(self.claims)
        reading.said.append(said)


def _text_of(sentence: Sentence) -> str:
    if sentence.block.kind is BlockKind.TABLE_ROW:
        return sentence.text.strip("| ").replace(" | ", ": ", 1).replace(" | ", "; ")
    return sentence.text


def _rate_last(reading: Reading, sentence: Sentence, marks: int) -> bool:
    """Gives the sentence's confidence to the claim before it, if its paragraph has one."""
    last = reading.said[-1] if reading.said else None
    if last and last.sentence.block is sentence.block:
        (last.main or last).claim.confidence = confidence_of(marks)
        return True
    return False


def _is_one_guess(clauses: list[Clause], marks: int) -> bool:
    """In "I think X, so Y" the guess covers both parts, unless Y is a decision."""
    guesses = marks & (cues.HUNCH | cues.OPINION) and not marks & cues.DECIDING
    return (
        bool(guesses)
        and all(clause.joint is not Joint.REASON for clause in clauses)
        and clauses[0].joint is Joint.GROUND
    )


def _acts_on(sentence: Sentence, marks: int, hunches: list[Statement]) -> bool:
    if not (hunches and marks & _OWN_STEP):
        return False
    terms = set(terms_of(words_of(sentence.text)))
    return any(is_about(terms, hunch) for hunch in hunches)


def _id_prefix(material: Material) -> str:
    """Differs between files, and between readings of one session."""
    start = material.passages[0].message if material.passages else None
    latest = material.earlier[-1].id if material.earlier else ""
    origin = (material.path, material.session, len(material.earlier), latest, start and (start.line, start.text[:200]))
    return hashlib.sha256(ascii(origin).encode()).hexdigest()[:10]
