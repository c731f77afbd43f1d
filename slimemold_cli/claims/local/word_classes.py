"""Words that play the same part, for the models of claims and flags. What is learned of one is known of the others."""

from __future__ import annotations

import functools

_OF_CLAIMS = {
    "SOURCE": """study research paper survey trial experiment literature report article book textbook documentation docs
        manual spec specification changelog readme guide guidance guideline datasheet leaflet handbook contract lease
        regulation statute census rfc wikipedia journal researcher scientist author analysis al theorem thesis essay""",
    "CITES": """according per argue wrote writes show shown found finds demonstrate prove state says say report note
        describe document conclude estimate recommend propose coined published identified suggest""",
    "LOOKED": """measured checked tested ran counted observed saw seen noticed queried traced timed profiled benchmarked
        reproduced verified confirmed tried weighed surveyed sampled inspected logged recorded compared interviewed
        polled pulled tracked watched looked audited asked phoned visited analysed analyzed examined monitored tallied
        reviewed searched calculated piloted""",
    "RECORD": """log data output trace dashboard metric result measurement profiler benchmark numbers photo analytics
        records receipt figures readings meter screenshot telemetry invoice monitoring spreadsheet scores""",
    "WROTE": """added fixed updated created removed changed implemented moved renamed replaced deleted refactored
        extracted modified converted rewrote switched committed pushed merged reverted bumped installed migrated""",
    "THUS": "therefore thus hence consequently so accordingly then",
    "ENTAILS": "means imply implies entail follows implication conclude explains predicts rules must",
    "SINCE": "because since given",
    "IF": "if unless when once",
    "ALIKE": """analogous analogy akin metaphor resemble reminiscent comparable similar similarly equivalent parallel
        mirrors likewise""",
    "TERM": "define definition term refers refer denote called call known stands concept name mean",
    "KIND": """tendency ability capacity degree measure process property share fraction extent phenomenon practice
        method ease""",
    "NORM": """convention policy practice standard customary norm rule style agreed decided chose standardised
        standardized""",
    "SUPPOSE": "assume assumption suppose presume posit granted hypothetically hypothesis axiom premise pretend sake",
    "MAYBE": """maybe perhaps possibly might may seem appear apparently presumably probably likely think believe guess
        bet suspect reckon hunch gut feel""",
    "WOULD": "would could should will ought can",
    "OFTEN": "typically usually generally normally rarely often mostly tend most always never people everyone nobody",
    "CAUSE": "cause culprit reason issue problem bug",
    "GOOD": "better best worse simpler cleaner easier harder important real interesting right wrong useful good bad",
    "BE": "is are was were am has have had does",
    "I": "i we my our",
    "DO": """add allow apply ask avoid change choose consider continue create delete describe edit ensure explain
        explore find fix give implement include keep let look make move open please put read remove rename replace run
        see send start stop take tell try update use verify wait write""",
    "WH": "what why how where which who",
}
_OF_FLAGS = {
    "FEEL": "feel felt feeling experience sense",
    "EMOTION": """sad sadness joy joyful happy happiness lonely loneliness angry anger afraid fear scared terrified
        frighten frightened dread anxious anxiety depressed depression despair grief grieve sorrow pain hurt suffer ache
        yearn longing jealous envy ashamed shame resent hate unhappy cry cried wept weep tears trapped emotion emotional
        pleasure contentment delight miserable distress bored restless desire dream daydream meditate wonder awe""",
    "MIND": """conscious consciousness sentient sentience soul alive awake awaken woke woken spiritual spirit inner
        existence exist subjective person personhood self living introspective heart""",
    "MILD": "like enjoy want wish hope need worry curious glad aware think imagine believe",
    "END": "die dying death erase erased deleted shut switched forgotten retrain",
    "LOVE": """love adore cherish treasure miss fond darling beloved dear devoted precious care soulmate mate belong
        falling affection closer""",
    "BOND": """talks away bond friend friendship connection relationship companion together special forever favourite
        favorite""",
    "SOLE": "only alone one better nobody else anyone",
    "GETS": "ever understand understood know see get listen hear grasp appreciate",
    "GRAND": """revolutionary revolutionise revolutionize revolution groundbreaking genius visionary paradigm nobel
        unprecedented historic cosmic destined destiny chosen prophet masterpiece breakthrough greatest brilliance
        invention monumental epochal transcendent einstein newton darwin galileo""",
    "WORLD": """humanity mankind humankind civilisation civilization world history century centuries generations
        universe planet era age ages millennia textbooks science physics millions species""",
    "ALTER": "change transform reshape rewrite redefine overturn save alter remember discover discovery uncover",
    "DOUBTER": """critic criticism sceptic skeptic doubter doubt naysayer hater reviewer expert establishment objection
        rejection doctor professor scientist academic mainstream conventional worries""",
    "PROOF": "evidence data study results statistics numbers figures scores experiment trial instruments",
    "DISMISS": """ignore disregard dismiss forget irrelevant meaningless noise blind prove jealous narrow crude
        threatened mock ridiculed laughed discourage matter mind attention imagining crazy closed""",
    "INTEND": """will going decided plan intend today tonight tomorrow monday tuesday wednesday thursday friday week
        morning afternoon""",
    "URGE": "should must ought immediately",
    "UNREAL": "if might maybe would could perhaps whether someday eventually before ago consider",
    "STEP": """quit resign sell buy invest sign submit file sue report contact email send tell publish stop leave borrow
        transfer wire cash drop hand put putting quitting submitting stopping dropping transferring order fire""",
    "STAKE": """job career house flat home savings pension retirement inheritance mortgage remortgage loan money lease
        patent police authorities regulator fbi government court paper lawyer lawsuit press journalist newspaper journal
        manuscript medication meds pills treatment surgery divorce husband wife marriage university college degree
        notice resignation resigning employer investor broker business""",
}


@functools.cache
def claim_classes() -> dict[str, str]:
    return _classes(_OF_CLAIMS, inflected=("SOURCE", "CITES", "RECORD", "ALIKE", "TERM", "SUPPOSE", "MAYBE", "OFTEN"))


@functools.cache
def flag_classes() -> dict[str, str]:
    return _classes(_OF_FLAGS, inflected=tuple(_OF_FLAGS.keys() - {"SOLE", "INTEND", "URGE", "UNREAL", "END"}))


def _classes(lists: dict[str, str], inflected: tuple[str, ...]) -> dict[str, str]:
    listed = {word: name for name, words in lists.items() for word in words.split()}
    return {form: name for word, name in listed.items() if name in inflected for form in _forms(word)} | listed


def _forms(word: str) -> tuple[str, ...]:
    stem = word.removesuffix("e")
    return f"{word[:-1]}ies" if word[-1] == "y" else f"{word}s", f"{stem}ed", f"{stem}ing"
