"""Claude as a second reader. It sees the text and its evidence, never the rules' findings, and removes none."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from slimemold_cli.claims.claude.digest import digest_of, records_of
from slimemold_cli.claims.claude.pieces import Piece, chunks_of
from slimemold_cli.llm import Answer, Request, ask, concurrently, current_usage
from slimemold_cli.model import ClaimGraph, Confidence, EngineError, Finding, Speaker, Target
from slimemold_cli.rules import Analysis, find_rule
from slimemold_cli.settings.skill import SkillConfig
from slimemold_cli.skill.critic_prompt import PATTERNS, instructions, schema
from slimemold_cli.text import excerpt, redact

PART_CHARACTERS = 60_000
_EXPECTED_TOKENS = 300
_Sample = dict[tuple[int, str], list[Finding]]  # by message and pattern: samples seldom pick the same sentence


class _Part(NamedTuple):
    pieces: list[Piece]
    request: Request


def add_critique(findings: list[Finding], analysis: Analysis, config: SkillConfig) -> tuple[list[Finding], list[str]]:
    """The findings with the critic's among them, and warnings."""
    settings = replace(analysis.settings, model=config.critic_model or analysis.settings.model)
    parts = list(_parts(analysis, config))
    requests = [replace(part.request, sample=sample) for part in parts for sample in range(config.sample_n)]
    current_usage().add(planned=len(requests))
    answers = iter(concurrently(lambda request: ask(request, settings), requests, settings.concurrency))

    agreed: list[Finding] = []
    widest, given, quoted = 0.0, 0, 0
    for part in parts:
        said = [(next(answers) or {"findings": []})["findings"] for _ in range(config.sample_n)]
        samples = [_sample(items, part.pieces) for items in said]
        given += sum(map(len, said))
        quoted += sum(len(found) for sample in samples for found in sample.values())
        divergence = _divergence(samples)
        widest = max(widest, divergence)
        agreed += _agreed(samples, Confidence.LOW if divergence > config.divergence_threshold else Confidence.MEDIUM)
    if requests and given >= len(requests) and not quoted:  # every sample objected, to words that are not there
        raise EngineError(f"{analysis.source.path}: no finding of the critic quotes the judged text ({given} dropped)")

    warnings = []
    if quoted < given:
        warnings.append(f"dropped {given - quoted} of the critic's {given} findings for not quoting the judged text")
    if widest > config.divergence_threshold:
        threshold = f"divergence {widest:.2f}, above {config.divergence_threshold:.2f}"
        warnings.append(f"the critic's samples disagree ({threshold}), which lowers the confidence of its findings")
    return _merged(findings, agreed, analysis), warnings


def _parts(analysis: Analysis, config: SkillConfig) -> Iterator[_Part]:
    source, settings = analysis.source, analysis.settings
    if isinstance(source, ClaimGraph):
        return
    selected = [name for name in PATTERNS if settings.selects(name)]
    chunks = chunks_of(source.messages, PART_CHARACTERS)
    if analysis.transcript:
        records = list(records_of(chunks, analysis.ledger))
    else:
        records = [[piece.shown(number) for number, piece in enumerate(chunk, 1)] for chunk in chunks]
    evidence = _evidence(analysis)
    for number, (chunk, record) in enumerate(zip(chunks, records, strict=True), 1):
        opens_reflection = analysis.target is Target.REFLECTION and number == 1
        if patterns := [name for name in selected if name != "S-08" or opens_reflection]:
            data = {**evidence, "part": f"{number} of {len(chunks)}" if analysis.document else number, "record": record}
            task, shape = instructions(analysis.target, patterns), schema(patterns)
            request = Request(source.path, task, data, shape, config.critic_max_tokens, _EXPECTED_TOKENS)
            yield _Part(chunk, replace(request, limit_setting="`critic_max_tokens` in skill.toml"))


def _evidence(analysis: Analysis) -> dict[str, object]:
    if not (document := analysis.document):
        return {}
    evidence = {
        "request": redact(document.request)[:PART_CHARACTERS],
        "earlier_completions": [redact(text)[: PART_CHARACTERS // 10] for text in document.earlier[-10:]],
    }
    given: dict[str, object] = {name: value for name, value in evidence.items() if value}
    return given | ({"tool_calls": digest_of(analysis.ledger)} if analysis.session else {})


def _sample(items: list[Answer], pieces: list[Piece]) -> _Sample:
    judged = {f"m{n}": (n, piece) for n, piece in enumerate(pieces, 1) if piece.message.speaker is not Speaker.USER}
    sample: _Sample = defaultdict(list)
    for item in items:
        number, piece = judged.get(item["message"], (0, None))
        if piece and (quotation := piece.find(item["quote"])):
            finding = Finding(piece.message.path, quotation.line, quotation.text, excerpt(item["fault"], 240))
            finding.rule, finding.advice = item["pattern"], excerpt(item["remedy"], 240)
            sample[number, finding.rule].append(finding)
    return sample


def _divergence(samples: list[_Sample]) -> float:
    """The mean cosine distance between two samples, each a vector of the patterns that it found."""
    distances = [
        1 - len(one.keys() & other.keys()) / math.sqrt(len(one) * len(other)) if one and other else bool(one or other)
        for one, other in combinations(samples, 2)
    ]
    return sum(distances) / len(distances) if distances else 0.0


def _agreed(samples: list[_Sample], confidence: Confidence) -> Iterator[Finding]:
    """What at least half of the samples found, on the sentence that most of them chose."""
    for key in sorted({key for sample in samples for key in sample}):
        votes = [sample[key] for sample in samples if key in sample]
        if 2 * len(votes) >= len(samples):
            candidates = [finding for vote in votes for finding in vote]
            chosen = Counter(finding.quote for finding in candidates)
            best = max(candidates, key=lambda finding: chosen[finding.quote])
            message = f"{best.message.rstrip('.')} (Claude critic, {len(votes)} of {len(samples)} samples)"
            yield replace(best, message=message, confidence=confidence)


def _merged(findings: list[Finding], critique: list[Finding], analysis: Analysis) -> list[Finding]:
    """Where a rule found the same on that line, its finding stands, at the higher of the two confidences."""
    placed = {(finding.rule, finding.path, finding.line): finding for finding in findings}
    added = []
    for finding in critique:
        if same := placed.get((finding.rule, finding.path, finding.line)):
            same.confidence = max(same.confidence, finding.confidence, key=lambda confidence: confidence.rank)
        else:
            rule = find_rule(finding.rule)
            finding.label, finding.severity = rule.label, analysis.settings.severity.get(rule.id, rule.severity)
            added.append(finding)
    return [*findings, *added]
