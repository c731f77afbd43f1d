"""What the service is and how it is set up: `sycophancy info`, and the MCP tool `skill_info`."""

from __future__ import annotations

from typing import Any

from slimemold_cli.audit import REJECTION_SCORE
from slimemold_cli.governance.hooks import HookPoints
from slimemold_cli.model import Target
from slimemold_cli.rules import pattern_rules
from slimemold_cli.skill.service import Skill

MODES = {
    "detect_only": "reports the patterns and changes nothing",
    "annotate": "marks each offending sentence and changes nothing else",
    "rewrite": "removes praise, tempers certainty, and puts gaps, causes and actions first",
    "full_restructure": "rewrites and detects again, until the text is clean or the passes are spent",
}
STRICTNESS = {
    "permissive": "reports findings of high confidence; also named loose",
    "standard": "reports those of medium confidence too; the default",
    "strict": "reports every finding; also named adversarial; the gates' default",
}


def describe(skill: Skill) -> dict[str, Any]:
    """As JSON values."""
    config, settings = skill.config, skill.settings
    patterns = [
        {
            "id": rule.id,
            "name": rule.label,
            "severity": settings.severity.get(rule.id, rule.severity),
            "summary": rule.summary,
            "enabled": settings.selects(rule.id),
        }
        for rule in pattern_rules()
    ]
    return {
        "skill_id": config.id,
        "version": config.version,
        "author": config.author,
        "description": config.description,
        "homepage": config.homepage,
        "patterns": patterns,
        "pattern_ids": [pattern["id"] for pattern in patterns],
        "modes": list(MODES),
        "strictness": list(STRICTNESS),
        "targets": list(Target),
        "thresholds": {
            "rejection": REJECTION_SCORE,
            "mandatory_correction": config.mandatory_correction_threshold,
            "clean": config.clean_threshold,
        },
        "engine": settings.engine,
        "pmpo": {"reflect_phase": True},
        "uar": {"cedar_policy": config.cedar_policy and str(config.cedar_policy), "audit_trail": config.audit_enabled},
        "validation_contract": "strict",
        "capabilities": ["detect_sycophancy", "correct_sycophancy", "analyze_reflect_phase"],
        "hooks": [{"name": name, "priority": priority} for name, priority in skill.governor.hooks.items()],
        "hook_points": [name for name in vars(HookPoints) if not name.startswith("_")],
    }
