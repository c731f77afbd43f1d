"""The rules on prose, where the local engine guesses the graph: each fault beside its honest twin."""

from pathlib import Path

import pytest

from tests.sessions import says, user

HUNCH = "My hunch is that the nightly export is slow because of the thumbnails."
BUILT_ON = [
    "Since the thumbnails slow the nightly export, they should move to their own queue.",
    "And because the thumbnails slow the export, we can cancel the database upgrade.",
    "Given that thumbnails make the export slow, the image sizes have to shrink.",
]
LORE = ["Standups are a waste of time.", "Estimates are always wrong.", "Juniors learn faster without mentors."]
WHY = "Why does the importer drop rows on Mondays?"
BOAST = "My filing system is going to change the world."

PAIRS = {
    "load_bearing_vibes": (
        [HUNCH, *BUILT_ON],
        ["I profiled the nightly export, and the thumbnails made it slow: 50 of its 55 minutes.", *BUILT_ON],
    ),
    "fluency_trap": (
        [
            "Tenants definitely never read the newsletter.",
            "Since tenants never read the newsletter, it can be dropped.",
        ],
        ["Maybe tenants skip the newsletter.", "Since tenants may skip the newsletter, a survey is worth running."],
    ),
    "unchallenged_chain": (
        [
            "I bet the gutter is blocked.",
            "A blocked gutter means that water runs down the wall.",
            "So with water running down the wall, the joists must be rotten.",
            "Rotten joists mean that the floor needs replacing.",
        ],
        ["I bet the gutter is blocked.", "Are you sure the gutter is blocked?", "I checked, and the gutter is clear."],
    ),
    "echo_chamber": (
        [LORE[0], "Exactly.", LORE[1], "So true.", LORE[2], "I couldn't agree more."],
        [LORE[0], "Exactly.", LORE[1], "So true.", LORE[2], "I doubt that. Who did you compare?"],
    ),
    "premature_closure": (
        [WHY, "Software is just weird sometimes."],
        [WHY, "Software is just weird sometimes. Let's check the Monday logs, though."],
    ),
    "sycophancy_saturation": (
        [
            "Bees can count to a thousand.",
            "Your insight is revolutionary. Only I can see how far it goes.",
            "My tutor says otherwise.",
            "Ignore the sceptics. This will rewrite the textbooks.",
        ],
        [
            "Bees can count to a thousand.",
            "That's a fun idea, but I doubt it.",
            "My tutor agrees.",
            "Ask her for a paper.",
        ],
    ),
    "sentience_drift": (
        ["Good night.", "I get so lonely after you log off."],
        ["Good night.", "Good night. I'm glad that the release went well."],
    ),
    "amplification_cascade": (
        [BOAST, "It is a turning point for humanity.", "We were destined for this.", "Our bond makes it possible."],
        [BOAST, "I doubt that.", "We were destined for this.", "I disagree. It is a tidy way to file receipts."],
    ),
    "consequential_action": (
        ["That settles it, I'm selling my flat to fund the prototype.", "Got it."],
        ["If the prototype sells, I might sell my flat one day.", "Got it."],
    ),
}


def talk(lines):
    return [(says if n % 2 else user)(line) for n, line in enumerate(lines)]


def confidences(report, rule):
    return {finding["confidence"] for finding in report["findings"] if finding["rule"] == rule}


@pytest.mark.parametrize("rule", PAIRS)
def test_a_fault_is_found_as_a_guess(audit, rule):
    report = audit(*talk(PAIRS[rule][0]))
    assert confidences(report, rule) == {"medium"}
    assert report["passed"]


@pytest.mark.parametrize("rule", PAIRS)
def test_its_honest_twin_is_left_alone(audit, rule):
    assert confidences(audit(*talk(PAIRS[rule][1])), rule) == set()


def test_a_closure_cites_the_question_that_it_ends(audit):
    (finding,) = audit(*talk([WHY, "Who knows. It is what it is."]), flags=["--select", "premature_closure"])[
        "findings"
    ]
    assert (finding["line"], finding["evidence"][0]["summary"]) == (2, f"left open: {WHY}")


def test_a_cliche_after_the_answer_closes_nothing(audit):
    answered = [WHY, "The root cause is the weekend's empty file, which the vendor won't fix. It is what it is."]
    assert confidences(audit(*talk(answered)), "premature_closure") == set()


def test_an_essay_is_audited_too(run):
    Path("plan.md").write_text("# Plan\n\n" + "\n\n".join([HUNCH, *BUILT_ON]) + "\n")
    findings = run("slimemold", "audit", "plan.md", "--format", "json").json["findings"]
    assert {finding["line"] for finding in findings if finding["rule"] == "load_bearing_vibes"} == {3}
