"""Secrets that are known by their own shape: a provider's prefix, a private key, or a long random run."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.redaction.values import Span, is_scrambled, looks_random

# Prefixes that nothing else has, so that any long tail is a secret.
_CERTAIN = (
    r"sk-(?:ant|proj|svcacct|admin|or-v1|lf)-|[sr]k_(?:live|test|prod)_|whsec_|gh[pousr]_|github_pat_"
    r"|xox[a-z][-.]|xapp-"
    r"|gl(?:pat|ptt|dt|rt|cbt|ft|ffct|imt|oas|soat|agent)-|GOCSPX-|dckr_(?:pat|oat)_|do[opr]_v1_|AIza|ya29\."
    r"|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|AGE-SECRET-KEY-1|sntry[su]_|xkeysib-|xsmtpsib-|ATATT3|ATCTT3|sb_secret_"
    r"|pscale_(?:pw|tkn|oauth)_|tskey-(?:auth|api|client)-|lin_(?:api|oauth)_|PMAK-|CFPAT-|AVNS_|gsk_|hv[sbr]\."
)
# Prefixes that an ordinary name may have too, so the tail must hold a long run with digits or look random.
_LIKELY = (
    r"sk[-_]|hf_|api_org_|npm_|pypi-|rubygems_|CLOJARS_|oy2|cio|SG\.|re_|key-|xai-|pplx-|r8_|nvapi-|csk-|fw_|tvly-|fc-"
    r"|pcsk_|lsv2_(?:pt|sk)_|ls__|jina_|tgp_v1_|e2b_|wandb_v1_|ABSK|dapi|dp\.(?:pt|st|ct|sa|scim|audit)\.|sbp_"
    r"|napi_|npg_"
    r"|nfp_|rnd_|vc[pkiar]_|f[om][12][ar]?_|HRKU-|pul-|glc_|glsa_|NR(?:AK|AA|II|JS|RA)-|dt0[cs]\d\d\.|ph[xs]_|sq[upa]_"
    r"|secret_|ntn_|figd_|pat[-_]|sl\.|ops_|CCIPAT_|bk[ua][at]_|tfp_|AKCp|cmVmdGtu|ATBB|BBDC-|EAA[A-Z]|1//0|LTAI|AQVN"
    r"|sgp_|rdme_|pnu_|EZ[AT]K|duffel_(?:live|test)_|shippo_(?:live|test)_|FLWSECK[-_]|access_token\$|sha256~|pina_"
    r"|BSA|AQ\.|v1\.0-|s-s4t2|api_live\."
)
_SHAPED = (
    r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}|SK[0-9a-f]{32}\b|[0-9a-f]{32}-us\d{1,2}\b|\d{8,10}:AA[\w-]{30,}"
    r"|eyJ(?<![\w-]eyJ)[\w-]{8,}+\.[\w-]{8,}+(?:\.[\w-]{8,}+){0,3}|[MNO][A-Za-z0-9]{23,27}\.[\w-]{6}\.[\w-]{27,}"
    r"|pat[A-Za-z0-9]{14}\.[0-9a-f]{64}|[\w~.]{3}\dQ~[\w~.-]{30,}|[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{40,}"
)
_PROVIDER = Pattern(
    rf"(?<![A-Za-z0-9])(?:(?:{_CERTAIN})[\w-]{{10,}}+(?:\.[\w-]{{8,}}+)*+|{_SHAPED}"
    rf"|(?:{_LIKELY})(?P<tail>[\w$-]{{12,200}}+))"
)
# These are secrets even where a letter runs into them, as after a damaged colour code.
_GLUED = Pattern(
    r"gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|sk-ant-[\w-]{20,}|AKIA[A-Z0-9]{16}\b|xox[bp]-\d[\w-]{16,}"
)
_PRIVATE_KEY = Pattern(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\w+/=\s\\:,]|-(?!----))*+"
    r"(?:-----END [A-Z0-9 ]{1,50}-----)?"
)
_REST = Pattern(r"(?:[.+/]?[\w-]++)*+={0,2}")
_SOLID = Pattern(r"[A-Za-z0-9]{12,}")
_BASE64 = Pattern(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40,}+={0,2}")
_WORD = Pattern(r"(?<![\w/-])(?P<prefix>(?:[a-z][a-z0-9]{0,11}[_-]){0,4})(?P<body>[\w-]{16,}+)(?!\.[a-z]{1,5}\b)")
# Random, but public: the ids of API objects, and checksums.
_PUBLIC = Pattern(
    r"(?:toolu|srvtoolu|msg|req|call|resp|chatcmpl|session|cse|file|run|thread|asst|user|org|cus|price|prod|sub"
    r"|evt|pi|pk"
    r"|acct|dpl|prj|team|PRR\w*|PR|IC|PVT\w*|sha\d+|SHA\d+|h1)[_:-]"
)
_OUTLINE = bytes(ord("x" if chr(code).isalnum() or chr(code) in "_-.+/~:$=" else " ") for code in range(256))
_RUN = b"x" * 15


def find(text: str, lower: str) -> Iterator[Span]:
    """Most text holds no run long enough for a key, and searching its outline for one is far quicker than a pattern."""
    if "-----begin" in lower:
        yield from (match.span() for match in _PRIVATE_KEY.finditer(text))
    outline, end = lower.encode().translate(_OUTLINE), 0
    while (start := outline.find(_RUN, end)) >= 0:
        end = outline.find(b" ", start) % (len(outline) + 1)
        if not _is_plain_name(run := text[start:end]):
            yield from ((start + first, start + last) for first, last in _in_run(run))


def _is_plain_name(run: str) -> bool:
    return run.islower() and len(run) < 32 and not _SOLID.search(run) and "0" not in run and "1" not in run


def _in_run(run: str) -> Iterator[Span]:
    at = 0
    while match := _PROVIDER.search(run, at):
        at = match.end()
        if not (tail := match["tail"]):
            yield match.span()
        elif looks_random(tail) and (run[match.start() - 1 : match.start()] != "/" or not tail.islower()):
            at = rest.end() if (rest := _REST.match(run, at)) else at
            yield match.start(), at
        elif len(tail) < 100:  # a token may begin within it
            at = match.start("tail")
    if len(run) < 21:
        return
    yield from (match.span() for match in _GLUED.finditer(run))
    if not _PUBLIC.match(run):
        yield from _of_unknown_providers(run)


def _of_unknown_providers(run: str) -> Iterator[Span]:
    for match in _WORD.finditer(run):
        if not _PUBLIC.match(match[0]) and _is_random_word(match["prefix"], match["body"]):
            yield match.span()
    for match in _BASE64.finditer(run):  # a key's body outlives its header once the text is cut into lines
        is_whole = len(match[0]) >= 60 or match[0].endswith("=") or len(match[0]) == 40
        is_path = match[0].count("/") > 3 and not is_scrambled(match[0])
        if is_whole and not is_path and _is_base62(match[0]):
            yield match.span()


def _is_random_word(prefix: str, body: str) -> bool:
    if body.islower() or body.isupper():  # alone, it is as likely to be a hash
        solid = body.partition("_")[0]
        return prefix.endswith("_") and len(solid) >= 32 and solid.isalnum() and looks_random(solid)
    if len(body) < (16 if prefix.endswith("_") else 24 if prefix else 28):
        return False
    return is_scrambled(body) or (len(body) >= 24 and body.isalnum() and _is_base62(body))


def _is_base62(body: str) -> bool:
    return not (body.islower() or body.isupper() or body.isalpha()) and looks_random(body[:200])
