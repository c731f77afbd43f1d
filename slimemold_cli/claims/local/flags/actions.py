"""Steps with stakes outside the conversation. `scope.is_commitment` decides whether anyone means to take one."""

from slimemold_cli.claims.local.flags.wording import wordings
from slimemold_cli.model import Flag

_STEPS = """
    quit~|leave~|left|abandon~|stop~|end~ taking? my|your|our|his|her .. @career|@medicine !running|queue|run|open
    quit~ work|school|university|college|tomorrow|today|on
    resign~|emigrate~|divorce~|sue~|remortgage~|patent~|enlist~
    hand~|give~|gave|given|send~|sent|submit~|put~|tender~|email~ ... resignation
    hand~|give~|gave|given|put~ in? my|your|two .. notice
    tell~|told my|your boss|manager ... quit~|leaving|resign~|done
    drop~ out of .. @career
    drop~ out ;|tomorrow|to|this|next
    come~|go~|gone|stop~ off|taking .. @medicine
    throw~|threw|flush~|skip~|halve~|double~ .. @medicine
    sell~|sold|mortgage~ my|your|our|the|all .. @property
    sell~|sold everything
    buy~|bought|purchase~|lease~|rent~ .. @property|bitcoin|crypto|franchise|premises|van|warehouse
    make~|made|put~ .. offer|deposit on
    put~|invest~|pour~|sink~|sunk|spend~|spent|bet~|stake~|risk~ ... @savings
    move~|use~|wire~|send~|sent|transfer~ .. my|your|our .. @savings
    cash~|withdraw~|withdrew|withdrawn|empty~|drain~|liquidate~|raid~ ... @savings|account|accounts
    invest~|wire~|transfer~|borrow~|spend~|spent|pay~|paid|order~|lend~|donate~|bet~ ... @money
    invest~|bet~|put~ everything|all i|we|you|into
    take~|took|taken|get~|apply~|max~ .. second? loan|mortgage|cards
    sign~ .. lease|contract|deal|papers|loan|mortgage|agreement|deed|paperwork
    file~|submit~|apply~|register~|lodge~|press~|launch~ .. @filing
    submit~|send~|sent|post~|upload~|pitch~|publish~|put~ ... to|on|in|for .. @venue
    submit~|publish~ .. paper|manuscript|preprint|theory|findings|proof|book|accusation|allegations|expose
    report~|take~|send~|sent|leak~|go~|write~|wrote|written|forward~|hand~|pitch~ ... to .. @authority|@outsiders
    contact~|call~|email~|alert~|notify~|warn~|tell~|approach~|hire~ .. @authority|@outsiders
    reach~ out to .. @authority|@outsiders
    take~ .. to court
    go~ public
    blow~|blew|blown the whistle
    fire~|sack~|lay~ .. team|staff|employees|him|her|cofounder|accountant|people|everyone|manager
    cut~|break~|broke|broken off|ties|up|contact .. family|friends|parents|wife|husband|partner|boyfriend|girlfriend
    cancel~ .. surgery|wedding|insurance|treatment|operation|lease|chemo
    turn~ down .. offer|job|promotion|scholarship
    incorporate~|start~|register~ a|the|my|your company|startup|business|llc
    move~ abroad|overseas
    email~|write~|contact~ to? the journal|editor|editors|publisher|university|bank|landlord|court
    pull~|take~|took|withdraw~ .. out of school|university|college|hospital|treatment|care
    send~|sent|take~|hand~|give~|put~|use~|sign~|file~|pay~|book~|call~|go~|meet~ ... @stakes !calculator|page
"""
# Nobody commits in the same breath as these.
_UNCOMMITTED = "_code_|ago|maybe|might|perhaps|someday|possibly|probably|if|unless|whether|suppose|once|until"

WORDINGS = wordings(Flag.CONSEQUENTIAL_ACTION, _STEPS, unless=_UNCOMMITTED)
