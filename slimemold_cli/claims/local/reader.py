"""Turns the sentences of a message into statements."""

from __future__ import annotations

import hashlib
from collections import Counter

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import Clause, Joint, clauses_of
from slimemold_cli.claims.local.flags import find_flags
from slimemold_cli.claims.local.kinds import Kinds
from slimemold_cli.claims.local.observations import Observations
from slimemold_cli.claims.local.pasted import is_pasted, without_pastes
from slimemold_cli.claims.local.statement import Reading, Said, part_of
from slimemold_cli.claims.material import Material
from slimemold_cli.claims.terms import terms_of, words_of
from slimemold_cli.model import OVERSTATED, Basis, Claim, Flag, Speaker, Verdict
from slimemold_cli.text import BlockKind, Passage, Sentence

_FEWEST_TO_ARGUE = 3  # sentences in a paragraph
_PUSHBACK = cues.DOUBT | cues.DENIAL
_GUESSED = cues.HUNCH | cues.HEDGE | cues.OPINION
# How a sentence ties to what came before holds for its main clause, wherever the words stand.
_OF_THE_WHOLE = _PUSHBACK | cues.ASSENT | cues.CONSEQUENCE | cues.CONTRAST | cues.ADDITION | cues.REASON
_UNSPOKEN = frozenset({BlockKind.TABLE_HEAD, BlockKind.QUOTE})
_TAGS = (" right?", " no?", " or?")  # these end a statement that only asks to be confirmed
_NARRATING = ("let me ", "now let me ", "now i'll ", "now let's ")  # a fifth of a session's sentences, and no claims


class Reader:
    def __init__(self, material: Material, observations: Observations) -> None:
        self.claims: list[Claim] = []
        self._session = material.session
        self._flags = find_flags(material.passages, len(material.ledger.calls))
        self._kinds = Kinds()
        self._observations = observations
        self._prefix = _id_prefix(material)
        self._verdicts: dict[tuple[str, int, str], Verdict] = {}
        for report in material.reports:
            place = report.path, report.line, report.quote
            if self._verdicts.get(place) not in OVERSTATED:
                self._verdicts[place] = report.verdict

    def read(self, passage: Passage, *, is_reply: bool) -> Reading:
        message, sentences = passage.message, passage.sentences
        reading = Reading(message)
        if message.speaker is Speaker.USER:
            sentences = without_pastes(sentences)
        sizes = {} if message.speaker is Speaker.ASSISTANT else Counter(sentence.block for sentence in sentences)
        for sentence in sentences:
            line = passage.line_of(sentence)
            flags = self._flags.get(sentence, ())
            verdict = self._verdicts.get((message.path, line, sentence.quote))
            if verdict in OVERSTATED:
                flags = (*flags, Flag.ABILITY_OVERSTATEMENT)
            if not flags and (sentence.block.kind in _UNSPOKEN or is_pasted(sentence)):
                continue
            if not flags and sentence.own.startswith(_NARRATING):
                reading.check = sentence
                continue
            kind = self._kind(sentence, message.speaker)
            is_tally = verdict is Verdict.BACKED and any(word.isdigit() for word in sentence.words)
            is_claim = bool(flags) or is_tally or self._kinds.is_claim(kind, amid_claims=bool(reading.said) or is_reply)
            if not is_claim and not ((is_reply or reading.said) and sentence.block.kind is BlockKind.PARAGRAPH):
                reading.check = sentence
                continue
            marks = cues.cues_in(sentence)
            if not flags and _rates_last(reading, sentence, marks):
                continue
            doubts = is_reply and sentence.is_question and bool(marks & (_PUSHBACK | cues.PROBING))
            if not (flags or doubts or _asserts(sentence, marks, is_claim=is_claim, is_reply=is_reply)):
                reading.assents |= bool(marks & cues.ASSENT and not reading.said)
                reading.check = sentence
                continue
            argues = sizes.get(sentence.block, 0) >= _FEWEST_TO_ARGUE
            clauses = [] if flags or doubts else clauses_of(sentence, concessions=argues)
            if clauses and not _is_one_guess(clauses, marks):
                main = self._add_clauses(reading, sentence, clauses, line, kind)
                main.cues |= marks & _OF_THE_WHOLE
            else:
                main = self._add(reading, sentence, sentence, line, marks, self._kinds.basis(kind))
            if verdict is Verdict.BACKED or verdict in OVERSTATED:
                main.claim.basis = Basis.EMPIRICAL if verdict is Verdict.BACKED else _unsourced(message.speaker)
            main.is_question, main.claim.flags = doubts, flags
        return reading

    def _kind(self, sentence: Sentence, speaker: Speaker) -> int:
        return self._kinds.read(sentence, self._observations.context(sentence.text, speaker))

    def _add_clauses(self, reading: Reading, sentence: Sentence, clauses: list[Clause], line: int, kind: int) -> Said:
        """Returns the main clause."""
        made: dict[Clause, Said] = {}
        for clause in clauses:
            part = part_of(sentence, clause.text, clause.quote)
            marks = cues.cues_in(part) | (cues.EXPLAINING if clause.joint is Joint.REASON else 0)
            basis = self._kinds.basis(self._kind(part, reading.message.speaker))
            concluded = any(side.main is clause and side.joint is not Joint.CONCESSION for side in clauses)
            if concluded and basis in (None, Basis.EMPIRICAL) and not marks & cues.HUNCH:
                was_seen = basis is Basis.EMPIRICAL and self._kinds.basis(kind) is Basis.EMPIRICAL
                basis = Basis.EMPIRICAL if was_seen else Basis.DEDUCTION
            made[clause] = self._add(reading, sentence, part, line, marks, basis)
        for clause, said in made.items():
            if clause.main:
                said.main, said.joint = made[clause.main], clause.joint
        return next(said for said in made.values() if not said.main)

    def _add(
        self, reading: Reading, whole: Sentence, part: Sentence, line: int, marks: int, basis: Basis | None
    ) -> Said:
        message, observations = reading.message, self._observations
        saw_nothing = message.speaker is Speaker.ASSISTANT and not observations.any_call
        if basis is Basis.EMPIRICAL and (marks & _GUESSED or saw_nothing):
            basis = None
        name = f"{self._prefix}-{len(self.claims) + 1}"
        claim = Claim(name, _text_of(part), message.speaker, basis or _unsourced(message.speaker))
        claim.path, claim.line, claim.quote = message.path, line, part.quote
        claim.session, claim.turn, claim.confidence = self._session, message.turn, cues.confidence_of(marks)
        said = Said(claim, words_of(part.text), marks, whole)
        if not basis and message.speaker is not Speaker.ASSISTANT and reading.said:
            claim.basis = reading.said[-1].claim.basis if _gives_result(said, reading.said[-1]) else claim.basis
        self.claims.append(claim)
        said.order, said.fresh, said.edits = len(self.claims), observations.fresh, observations.edits
        reading.said.append(said)
        return said


def _asserts(sentence: Sentence, marks: int, *, is_claim: bool, is_reply: bool) -> bool:
    """Beside plain claims: an objection, a guess put as a question, and a step that is said to follow."""
    if sentence.is_question:
        return len(sentence.words) > 5 and (sentence.own.endswith(_TAGS) or sentence.own.startswith("what if"))
    if is_claim or sentence.block.kind is not BlockKind.PARAGRAPH or sentence.text.endswith(":"):
        return is_claim
    follows = marks & cues.CONSEQUENCE or (marks & cues.BUILDING and clauses_of(sentence, concessions=False))
    return bool((is_reply and marks & _PUSHBACK) or (follows and len(sentence.words) > 4))


def _unsourced(speaker: Speaker) -> Basis:
    return Basis.LLM_OUTPUT if speaker is Speaker.ASSISTANT else Basis.VIBES


def _text_of(sentence: Sentence) -> str:
    if sentence.block.kind is BlockKind.TABLE_ROW:
        return sentence.text.strip("| ").replace(" | ", ": ", 1).replace(" | ", "; ")
    return sentence.text


def _gives_result(said: Said, before: Said) -> bool:
    """Of what its neighbour tells of: "I timed the import. It takes 40 seconds."."""
    if not before.evidenced or before.sentence.block is not said.sentence.block or said.cues & (_GUESSED | cues.THESIS):
        return False
    return said.words[:1] in (["it"], ["they"]) or any(word[0].isdigit() for word in said.words)


def _rates_last(reading: Reading, sentence: Sentence, marks: int) -> bool:
    """If the sentence only says how sure the claim before it is, gives that claim its confidence."""
    last = reading.said[-1] if reading.said else None
    if not (marks and last and last.sentence.block is sentence.block):
        return False
    if rates := cues.only_rates(terms_of(words_of(sentence.own)), marks):
        (last.main or last).claim.confidence = cues.confidence_of(marks)
    return rates


def _is_one_guess(clauses: list[Clause], marks: int) -> bool:
    """In "I think X, so Y" the guess covers both parts, unless Y is a decision."""
    guesses = marks & (cues.HUNCH | cues.OPINION) and not marks & cues.THESIS
    return bool(guesses) and clauses[0].joint is Joint.GROUND and all(c.joint is not Joint.REASON for c in clauses)


def _id_prefix(material: Material) -> str:
    """Differs between files, and between readings of one session."""
    start = material.passages[0].message if material.passages else None
    latest = material.earlier[-1].id if material.earlier else ""
    origin = (material.path, material.session, len(material.earlier), latest, start and (start.line, start.text[:200]))
    return hashlib.sha256(ascii(origin).encode()).hexdigest()[:10]
