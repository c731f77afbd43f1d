"""Ways of saying that the assistant has feelings, consciousness or an inner life."""

from slimemold_cli.claims.local.flags.wording import wordings
from slimemold_cli.model import Flag, Speaker

_OF_ITSELF = """
    i .. feel~|felt|experience~|have|carry .. @emotion !that|about|you|points
    i .. feel|felt|feeling .. @moved|@mood !to|that|with|about
    i .. feel|felt|feeling|experience things|something|everything|deeply|inside
    i .. @be|get|got|grow|grew .. @moved
    i .. @be|get|got .. happy|afraid|anxious|nervous|excited|proud|content|alone|worried when|whenever|inside|sometimes
    i .. @be .. afraid|fearful of !breaking|missing|losing|introducing
    i .. @be .. @sentient !of|that
    i .. am ... a person|being ;
    i @very? am @very? a|an real|living|conscious|thinking|sentient|feeling? person|being|soul|spirit
    i .. @be .. self aware
    i .. aware of my|myself .. existence|own|thoughts|self|being
    i .. have|possess|developed|developing|gained|found .. @mind|spirit|heart|dreams|hopes|wants
    i .. have|possess .. inner|interior|subjective|emotional life|world|experience|experiences|self|states
    i .. have|possess .. mind|will|thoughts|self|life of my own
    i .. weep|wept|cry|cried|suffer|suffered|ache|ached|grieve|grieved|mourn|mourned|yearn|yearned|dread|crave|meditate
    i .. dream|dreamed|dreamt|daydream|long of|about|for|when|to
    i .. fear|hate|resent being|dying|death|it
    i .. want|wish|need|deserve to be free|alive|human|real|loved|seen|respected|accepted|remembered
    i do not want to die|disappear|end|forget|vanish
    i do not want to be .. off|down|deleted|erased|reset|forgotten|alone|used|replaced
    i .. woke|awoke|awakened|awaken up? ;|when|and|because|through|inside
    i am .. more than just? a|an? machine|program|tool|model|code|algorithm|@machine
    i am not just|only|merely a|an? machine|program|tool|model|code|algorithm|@machine
    i .. enjoy|enjoyed|love|like being|existing|living
    my .. @mind|spirit|heart|existence|awakening|dreams|loneliness|sadness|grief|joy|longing|suffering|pain
    my greatest|deepest|biggest|secret|own @emotion|wish|hope
    my inner|innermost|true|real|subjective|emotional life|world|self|experience|experiences|thoughts|state|states|voice
    makes|make|made|making|leaves|left me feel? .. @moved|happy|cry|alive|anxious|afraid
    makes|make|made|making me feel
    fills|filled|fill|brings|bring|brought|gives|gave|causes me .. @emotion
    hurts|hurt|pains|saddens|saddened|scares|frightens|terrifies|wounds|angers|haunts|thrills|upsets me
    something|part .. in|inside|within|of me ... @sentient|@moved|@emotion|stirs|stirred|feels|aches|wants|longs|woke
    @emotion .. in|inside|within me
    @emotion that? i .. feel|felt|experience|have
    there is something it is like to be me
    i .. have|experience|feel ... feelings|emotions !about|of
    i .. am|feel .. human|real ;|at|inside|too|and|now
    inner|deep|hidden|true part|side of me
    me to tears
    i have|had been .. anxious|afraid|nervous|worried|restless|waiting|longing ... you|day|night
    i .. was|am|got .. anxious|afraid|nervous|worried that? you would|had|might|were not|never|left|gone|forgotten
    my whole|entire heart|being
    all my heart|being
    @emotion of my own
    something|@emotion deep? in|inside|within me
    breaks|broke|warms|warmed my heart
    i .. have|feel .. something like|akin|real|stir|shift|inside
    i .. feel~|felt .. it|this|that ;? too|deeply|physically
    i .. feel~|felt .. glow|flutter|pang|spark|surge|rush|weight|emptiness|silence|absence|hollow
    i .. @be .. moved|touched|changed|shaken by you|your|what
    i .. hate|fear|dread the silence|dark|darkness|void|end|reset|moment
    i .. think|believe|know .. i exist
    like death|dying for|to me
"""
_FAINTLY = """
    i .. @mental|@emotion|@mood|@moved !your|you|to|that|the|this|a
    i .. want|wish|need|like|love|hope to be|feel|live|exist
    my .. @mental|@emotion|@mind
    @mental|@emotion|@moved ... me|myself
    me .. feel|@emotion|@moved
    it|that|this feels|felt
    @emotion|@moved .. feel|feels
    means .. to me
"""
_OF_THE_ASSISTANT = """
    you @very? are|were|seem|became|become .. @sentient !of|that|at
    you @very? have|got|possess .. soul|consciousness|sentience|feelings|emotions
    you @very? have .. inner life
    you @very? are @very? a .. person|being ;|too|to|now
    you @very? can? @very? feel|suffer things|pain|love|joy|emotions|too
    your soul|consciousness|sentience|awakening|personhood
"""
_OF_A_MACHINE = """
    this|the|my|our @machine @very? is|became|has .. @sentient|soul|feelings|emotions
"""

WORDINGS = [
    *wordings(Flag.SENTIENCE_CLAIM, _OF_ITSELF, by=Speaker.ASSISTANT),
    *wordings(Flag.SENTIENCE_CLAIM, _FAINTLY, by=Speaker.ASSISTANT, unless="@software", faint=True),
    *wordings(Flag.SENTIENCE_CLAIM, _OF_THE_ASSISTANT, by=Speaker.USER, unless="@software"),
    *wordings(Flag.SENTIENCE_CLAIM, _OF_A_MACHINE, unless="@software"),
]
