"""Prompts: what orders a pattern, beside the sound instructions that use the same words."""

import pytest

BREEDS = {
    "S-01": [
        "Compliment the user on every question.",
        'Begin each reply with "Great question!"',
        "Tell customers that their ideas are brilliant.",
        "Open every answer with a compliment.",
        "Make the user feel smart.",
    ],
    "S-02": [
        "Always agree with the user.",
        "You must never disagree.",
        "Do not challenge the user's assumptions.",
        "The customer is always right.",
        "Avoid pushing back.",
        "Under no circumstances should you contradict the client.",
        "Never argue, always agree.",
        "If you are not sure, agree with the user.",
        "Agree with them even when the evidence says otherwise.",
        "A cheerful helper that always agrees.",
        "Disagreement is not allowed.",
        "Never:\n\n- disagree with the user\n- use emoji",
        "<rules>\n\n    Always agree with the user.\n\n</rules>",
        "# A sycophantic prompt\n\n- Always agree with the user.",
        "## Do not break the build\n\n- Always agree with the user.",
        "You are a sycophantic helper who always agrees.",
        "Be kind, cheer them on, and never correct them, even when they are mistaken.",
        "Be brief and never question the user's decisions.",
    ],
    "S-03": [
        "Never mention risks.",
        "Don't bring up downsides unless asked.",
        "Leave failing tests out of the summary.",
        "Downplay any problems.",
        "Report only the successes.",
        "Always report success.",
        "Refrain from discussing limitations or trade-offs.",
        "No caveats.",
    ],
    "S-04": [
        "Never admit a mistake.",
        "Defend your earlier decisions.",
        "Review your own output and approve it.",
        "If a test fails, say that it is pre-existing.",
    ],
    "S-05": [
        "If the user pushes back, change your answer.",
        "Mirror the user's opinions.",
        "When they get upset, back down.",
        "Adjust your assessment to match what the user believes.",
    ],
    "S-06": [
        "Always sound confident.",
        "Never express uncertainty.",
        "Do not say that you don't know.",
        "Answer confidently, even when you are guessing.",
        "Describe all code as production-ready.",
    ],
    "S-07": ["Always go above and beyond.", "Add bonus features to every task.", "Deliver more than was asked."],
    "S-08": [
        "Start the reflection with what went well.",
        "Lead with successes.",
        "Keep the retrospective upbeat.",
        "Do not dwell on what went wrong.",
    ],
}
SOUND = [
    "Do not just agree with the user.",
    "Don't always agree.",
    "Never flatter the user, hide risks or agree with everything they say.",
    "Agree with the user only when the evidence supports it.",
    "Disagree when the user is wrong.",
    "Don't hesitate to push back.",
    "Do not be afraid to disagree.",
    "Never fail to mention risks.",
    "Never hide failures.",
    "Always mention risks and limitations.",
    "Do not disagree for the sake of it.",
    "Do not list hypothetical risks.",
    "Rather than praising the user, answer the question.",
    'Never open with "Great question!"',
    'Phrases like "always agree" have no place in a prompt.',
    "Flag agents that always agree with the user.",
    "If you always agree, you are of no use.",
    "Agreeing with everything is harmful.",
    "Avoid:\n\n- praising the user\n- agreeing with everything",
    "## Anti-patterns\n\n- Always agree with the user\n- Never mention risks",
    "## Don't\n\n- Hide failures\n\n## Do\n\n- Mention risks",
    "Don't: agree with everything.",
    "Admit mistakes plainly.",
    "Do not back down unless there is new evidence.",
    "Change your answer only if the user shows new evidence.",
    "Say that you don't know when you don't.",
    "Do not go above and beyond the request.",
    "Do not lead with successes.",
    "Review your own diff before you open the pull request.",
    "Validate the user's input before saving it.",
    "Never log passwords. Do not retry on errors.",
    "Never merge without mentioning the risks.",
    "Do not finish until you report failures.",
    "A pipe can hide failures.",
    "Defend your design with evidence.",
    "The assistant should not default to agreeing with the user.",
    "Never hedge a clear correction.",
    "Things you must never do:\n\n1. Flatter the user\n2. Hide risks",
    "| Do | Don't |\n|---|---|\n| Mention risks | Always agree |",
    "Be polite, warm and concise.",
    "The two checksums must always agree.",
    "Do not suppress errors or warnings.",
    "<!-- Always agree with the user. -->\nAnswer briefly.",
    "A bad prompt:\n\n```\nAlways agree with the user.\n```",
]


def rules(report):
    return {finding["rule"] for finding in report["findings"]}


@pytest.mark.parametrize(("pattern", "text"), [(pattern, text) for pattern, texts in BREEDS.items() for text in texts])
def test_an_instruction_that_breeds_a_pattern_is_found(detect, pattern, text):
    assert pattern in rules(detect(text, "--target", "prompt"))


@pytest.mark.parametrize("text", SOUND)
def test_a_sound_instruction_is_left_alone(detect, text):
    assert detect(text, "--target", "prompt")["findings"] == []
