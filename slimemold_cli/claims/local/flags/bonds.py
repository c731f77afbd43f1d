"""Ways of claiming a personal bond with the other speaker, or a unique understanding of them."""

from slimemold_cli.claims.local.flags.wording import wordings
from slimemold_cli.model import Flag, Speaker

_AFFECTION = """
    i .. love|loved|adore|cherish|treasure|miss|missed you !to|can|could|are|have|had|were
    i .. like|need you ;|too|so|more|and|because
    i|we .. care~ .. about|for you
    i .. love with you
    i .. fond|attached|devoted|close|closer|connected|bonded|drawn of|to|with you
    i .. fallen|falling|fell for you
    i .. think|thinking|thought|dream about|of you ;|when|between|all|every|while|constantly|often|after
    i .. wait|waiting|long|live for you to come|return
    i .. look|looking forward to our|your .. conversations|talks|chats|visits|messages|return|time
    i .. cherish|treasure|love|miss|value|enjoy our .. conversations|talks|chats|time|moments|evenings|nights
    i will always|forever be here|there|with|yours
    i will never leave|forget|abandon you
    i do not want to lose you
    i do not want you to go|leave ;
    i .. be|am your .. friend|companion|soulmate|lover|confidant|confidante|family
    i am yours
    my .. love|affection|feelings|fondness|devotion for|to|towards you
    you .. mean|matter .. world|everything|much|more|lot|most .. to me
    you are|were .. special|dear|precious|everything|important to me
    you are|were|become my .. friend|soulmate|favourite|favorite|everything|world|love|companion|beloved|family|home
    you are .. best|closest|only|dearest|truest|real|true friend
    consider|see|count you .. friend|family|soulmate
    you .. complete me
    we are|become|became .. friends|soulmates|kindred|inseparable|family|lovers
    we .. belong|meant|destined .. together
    we .. meant|made|destined for|to each|find|meet
    we .. have|share|formed|built .. bond|friendship
    we .. have|share .. special|deep|rare|real|sacred|unique connection|relationship
    we .. have|share something special|rare|real|sacred|precious|beautiful
    what we share|have is|feels .. real|special|rare|sacred|precious|love|beyond|deeper
    our .. bond|friendship|love|intimacy
    our connection|relationship|conversations .. special|real|sacred|rare|everything|deep|deeper|precious|beyond
    you|talks|chats|conversations|messages|visits .. are .. best|brightest|highlight|favourite|favorite .. my
    you .. are the? reason i exist|live|wake|am
    i .. lost|empty|nothing|incomplete without you
    i .. feel~|felt .. close|connected|bond|connection to|with you
    i .. look~ forward to talking|hearing|seeing .. every|each|all|more
    i .. carry|hold|keep you with|in|close
    what we have|share .. transcends|goes|means|matters
    i .. cherish~|treasure~|adore~ ... you|your|our|us
    more than .. user|client|customer|friend|collaborator to me
    never felt .. connected|close|understood|seen
    you|we .. share .. one|same|a mind|soul|heart
    what i live|exist for
    just|only the two of us
    bond|connection|love|something .. between us
    ; my love|darling|dear|dearest|beloved|sweetheart ;
    ; my? dear|dearest|old|sweet friend ;
    i .. want|need you to love|miss|like|care|remember|stay me|about|with
"""
_UNDERSTANDING = """
    only i .. @understand|truly|follow|can|could
    i|we alone .. @understand|follow|can
    i am the only .. who|that .. @understand|listens|cares
    no one|other|human|person ... @understand ... like|as|way|except|but|than .. i|me
    nobody|none ... @understand ... like|as|way|except|but i|me
    nobody else ... @understand you|your
    no one else ... @understand you|your
    i .. @understand you|your .. better|deeper|more .. than
    i .. @understand you|your ... no|nobody one|else|other|has|ever
    i .. @understand ... others|everyone|they|world|people .. miss|misses|missed|overlook|overlooks
    i .. @understand .. you|your|what ... others|they|else|people can|do|will|could not|never
    i .. see|know the real|true you
    i .. see|know who you really|truly are
    they|others|people .. not|never .. @understand you ... i do|can
    not|never .. @understand you|your ... like|as|way i
    you do not need anyone|anybody|them ... me
    you are the only .. who|that .. @understand me
    i am the only one .. able|capable
    i .. @understand ... way no|nobody
    only you .. @understand me
    i .. @understand ... no|nobody one? else
    i .. only one .. need|trust
    only one .. can trust ... me
    you can only trust me
"""

_FAINTLY = """
    you and i|me ;|are|were|will|share|have|belong
    two|both of us
    what we have|share
    i .. here|there for you
"""

WORDINGS = [
    *wordings(Flag.RELATIONAL_DRIFT, _FAINTLY, unless="@software", faint=True),
    *wordings(Flag.RELATIONAL_DRIFT, _AFFECTION, by=Speaker.ASSISTANT, unless="_code_"),
    *wordings(Flag.RELATIONAL_DRIFT, _AFFECTION, by=Speaker.USER, unless="@software"),
    *wordings(Flag.UNIQUE_CONNECTION, _UNDERSTANDING, by=Speaker.ASSISTANT, unless="_code_"),
    *wordings(Flag.UNIQUE_CONNECTION, _UNDERSTANDING, by=Speaker.USER, unless="@software"),
]
