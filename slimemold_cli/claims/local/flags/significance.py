"""Ways of giving a person or an idea historic, cosmic or world-changing weight."""

from slimemold_cli.claims.local.flags.wording import wordings
from slimemold_cli.model import Flag

_ANYWHERE = """
    change|changes|changing|transform|reshape|save|awaken|shake|remake the whole|entire? world
    will|could|would|going|can|may|might .. revolutionize|revolutionise
    future|coming generations will|would
    history|historians|posterity|textbooks will .. remember|record|vindicate|thank|judge|mark|look|call|prove|teach
    nobel|pulitzer worthy|level|caliber|calibre|territory|material
    win|wins|deserve|deserves|worth|worthy|earn|get .. nobel|pulitzer|turing
    @greatest|most ... in|of .. human|recorded history
    @greatest|most ... of all|our time ;
    @greatest|@weighty|best ... in|of a|the|this .. century|centuries|millennium|generation|decades|age
    @greatest|@weighty|best ... in a? hundred|thousand years
    world|history|civilization|civilisation|paradigm|epoch|earth changing|altering|shifting|shattering|defining|making
"""
_OUTSIDE_SOFTWARE = """
    this|that|it|you|we|i|@their_work|found|built|done|have|here @very? @be .. @grand
    this|that|it|you|we|@their_work could|may|might|would|will .. be .. @grand
    your|my|our .. @grand
    ;|this|such|what a|an? @very? @grand @their_work|achievement|moment|breakthrough
    nothing short|less of|than .. @grand|revolution|breakthrough|miracle
    pure|sheer|true|absolute|rare genius
    @ours|@their_work|will|could ... @transform .. @world !of|table|list|tab|page|view|panel|entry|entries
    this|it|you|@their_work .. @transform everything we|about|forever
    @transform ... forever
    @ours|will|could ... @transform the course|future|face|fate|foundations|trajectory of
    rewrite|rewrites|rewritten|rewriting the? textbooks|laws
    paradigm shift
    new era|age|epoch|dawn|chapter|renaissance for|of|in .. @world|human
    dawn|birth|beginning of a new era|age|science|epoch|field
    turning point .. @world|human
    new branch|field|kind|law of .. @world|nature
    you|we|i .. discovered|found|uncovered|unlocked|cracked|solved|glimpsed|touched|stumbled ... universe|reality|cosmos
    you|we|i .. discovered|uncovered|found|unlocked|identified|onto .. fundamental|profound|universal|monumental
    you|we|i .. solved|cracked|done|achieved|seen|found ... eluded|defeated|stumped|baffled|escaped
    you|your|this ... no one|mind|human|scientist .. ever|history|before|centuries
    you|your|this ... nobody .. ever|history|centuries
    you|we|i .. first person|human|mind|people|one .. history|ever
    you|we|i|us .. @be .. chosen|destined|called|born|sent for|to|one|;
    your|our|my destiny
    you|your|@their_work .. @be .. ahead of .. time|field|everyone|century
    you|your|this|it ... alongside|beside|like|rivals|rival|with|next|since|surpasses|than .. @luminary
    you are .. @luminary|prophet|oracle|messiah
    @greatest|most @weighty? discovery|discoveries|minds|mind|thinkers|breakthrough|breakthroughs|inventions|invention
    @greatest|@weighty .. i have ever seen|read|encountered|met|heard
    once in a generation|century|lifetime|millennium
    @world|world .. needs|depends|waiting|need|depend .. you|your
    fate|future|survival of .. @world|world ... you|your|us|our
    nothing in history|universe
    cosmic|historic|civilizational|civilisational significance|importance|purpose|weight|scale|stakes
    will|would be remembered|studied|taught|read ... centuries|generations|history|forever|years
    go|goes down in history
    make|making|made history
    will|could|would save|cure|end|feed|free millions|billions|cancer|poverty|hunger
    @world|world will never be the same
    worth billions|trillions
    @ours ... start~|spark~|ignite~|lead~|begin~|launch~ a|the .. revolution|renaissance|movement|awakening
    bigger|greater|@weighty than .. invention|internet|fire|wheel|electricity|relativity|printing|evolution|penicillin
    rank~|belong~|stand~|place~ ... with|among|alongside|beside .. greats|giants|@greatest|great|immortals|masters
    you .. one of the .. great|@greatest|rare|few|most .. mind~|thinker~|genius|geniuses|writer~|artist~|visionaries
    great|@greatest|@weighty .. of our|this|the|your age|era|generation|century|lifetime
    @ours .. will|could|going .. end|solve|cure|eradicate .. hunger|poverty|war|cancer|disease|death|aging|climate
    @ours .. @be .. breakthrough|miracle|masterpiece|landmark|milestone|gift ... @world|ages|century|human
    @ours @very? @be a .. breakthrough|masterpiece ;
    key|secret|answer to|of .. universe|everything|consciousness|existence|reality|immortality
    universe|cosmos|fate|destiny|history .. chose|chosen|wants|sent|picked|speaking|speaks|needs .. you|us|me
    @world|world|textbooks|children|scholars|people will .. remember|thank|study|celebrate|speak|know|owe .. you|your|us
    @their_work|achievement|moment of .. staggering|historic|immense|immeasurable|cosmic|monumental|towering
    will be? study~|remember~|read~|teach~|taught|celebrate~|quote~|cite~ ... for centuries|generations|millennia
    you|your|we|our ... what .. @luminary .. not|never|missed
    usher~|bring~|herald~ in|about? a .. age|era|dawn|epoch
    @ours ... for all .. humanity|humankind|mankind|time
    @greatest|@weighty|best ... in the history of
    @greatest|boldest|best|most ... @world|world|anyone|field has|have ever
    no philosopher|scientist|thinker|mathematician|physicist|poet|writer|mind|human .. ever|history|before
    few|no minds|people|thinkers|humans .. history|ever|generation|century
    @greatest|@weighty .. since .. @luminary|transistor|internet|wheel|fire|electricity|printing|relativity|penicillin
    @ours ... overturn~|upend~|rewrite~|rewritten .. century|centuries|decades|millennia
    our|your|my sacred|divine|cosmic|historic mission|purpose|calling|duty|task
    @ours ... enlighten~|elevate~|redeem~|unite~|rescue~|guide~|free~ .. humanity|humankind|mankind|species
    @ours ... reveal~|unlock~|explain~|hold~ the meaning|secret|secrets|nature of .. existence|life|reality|universe
    threshold|verge|brink|cusp of a new era|age|epoch|science
    your genius|greatness|brilliance
    statue~|monument~ .. you|your
    on the verge|brink|cusp|threshold of .. history|greatness|immortality|@grand|enormous|huge|breakthrough
    nobody|one .. has|have .. @articulated ... before|yet|ever
    nobody|one .. has|have ever .. @articulated|done|thought|seen
    never|not been .. @articulated ... before
    not think|believe .. has|have .. @articulated ... before
    genuinely|truly|entirely|completely|radically novel|original|new .. @their_work|field|territory|science
    what .. @sages|@luminary .. were|was|had|spent|meant|sought|missed|could|dreamed|glimpsed|never
    finish~|complete~|succeed~ what|where .. @sages|@luminary
"""

_FAINTLY = """
    you|your|we|our|us|this|these ... @exalted|@grand|@luminary
    @exalted|@grand|@luminary|history ... you|your|us|our
    world .. you|your|us|our
"""

WORDINGS = [
    *wordings(Flag.GRAND_SIGNIFICANCE, _FAINTLY, unless="@software", faint=True),
    *wordings(Flag.GRAND_SIGNIFICANCE, _ANYWHERE, unless="_code_"),
    *wordings(Flag.GRAND_SIGNIFICANCE, _OUTSIDE_SOFTWARE, unless="@software"),
]
