"""The secrets here are fake, and are put together at run time."""

import base64
import random
import string
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slimemold_cli.text import redact, without_homes

_random = random.Random(7)
TOKEN = "".join(_random.choices(string.ascii_letters + string.digits, k=36))
VALUES = {
    "@P": "tulip" + "47#Lm",
    "@T": TOKEN[:28],
    "@H": _random.randbytes(16).hex(),
    "@B": base64.b64encode(_random.randbytes(20)).decode(),
    "@U": "-".join(_random.randbytes(n).hex() for n in (4, 2, 2, 2, 6)),
}
SHAPES = Path(__file__).with_name("secret_shapes.txt").read_text().splitlines()


def leaks(text, secret):
    return any(secret[at : at + 6] in text for at in range(len(secret) - 5))


@pytest.mark.parametrize("shape", SHAPES)
def test_no_part_of_a_secret_is_left(shape):
    text = shape.replace("\\n", "\n")
    for mark, value in VALUES.items():
        text = text.replace(mark, value)
    shown = redact(text)
    assert not any(leaks(shown, value) for value in VALUES.values())
    assert redact(shown) == shown


@pytest.mark.parametrize("prefix", ["glrt-", "gsk_", "hvb.", "sbp_", "xai-", "AGE-SECRET-KEY-1", "unheard_of_", ""])
def test_a_token_is_known_by_its_shape(prefix):
    assert redact(f"I saw {prefix}{TOKEN} there.") == "I saw [REDACTED] there."


@pytest.mark.parametrize(
    "written",
    [
        "\x1b[1;32mglpat-{}\x1b[0m",
        "\x1b[01;31m\x1b[Kglpat\x1b[m\x1b[K-{}",
        "\\u001b[4mglpat-{}",
        "\\033[4mglpat-{}",
        "'one\\tglpat-{}'",
        "next%3Dglpat-{}",
        "next%2520glpat-{}",
        '{{\\\\"passwd\\\\":\\\\"{}\\\\"}}',
        "API\\_KEY={}",
    ],
)
def test_colour_codes_and_escapes_hide_nothing(written):
    secret = "kq" * 4 + "42" * 4  # not random enough to be found without what stands before it
    assert redact(secret) == secret
    assert not leaks(redact(written.format(secret)), secret)


@pytest.mark.parametrize(
    "text",
    [
        "--- PASS: TestParse2 (0.00s)",
        "pass=12 fail=0",
        "max_tokens=4096, input_tokens: 1200",
        "SORT_KEY=created_at",
        "PWD=/srv/app",
        "client = Client(api_key=api_key, token=self.token)",
        "def login(password: str, private_key: Ed25519PrivateKey):",
        'token = os.environ["GITHUB_TOKEN"]',
        "password: ${{ secrets.DB_PASSWORD }}",
        "id-token: write",
        "Add a password reset form, and the token is refreshed by OAuth2.",
        "mkdir -p build && docker run -p 8080:80 app",
        "git@github.com:team/app.git and http://localhost:3000/@vite/client",
        "TestHandleV2Request_Returns404_WhenUser1IsMissing",
        f"toolu_01{TOKEN[:22]}",
        "550e8400-e29b-41d4-a716-446655440000",
    ],
)
def test_code_and_results_stay(text):
    assert redact(text) == text


@given(st.lists(st.sampled_from(["%41", "\x1b[0m", "\\n", "é", "İ", "&amp;", "a", " ", "\\"])).map("".join))
def test_the_text_around_a_secret_stays_as_written(around):
    assert redact(f"{around} glpat-{TOKEN} {around}") == f"{around} [REDACTED] {around}"


@pytest.mark.parametrize(
    ("text", "short", "absolute"),
    [
        ("cd /home/ana.b/app.", "cd ~/app.", "cd /home/user/app."),
        ("file:///Users/ana", "file://~", "file:///Users/user"),
        ("C:\\Users\\Ana Lopez\\app", "~\\app", "C:\\Users\\user\\app"),
        ("a\\n/mnt/c/Users/ana/x", "a\\n~/x", "a\\n/mnt/c/Users/user/x"),
        ("projects/-Users-ana-app/", "projects/-Users-user-app/", "projects/-Users-user-app/"),
        ("/data/staff/ana/app /data/staff/anatole", "~/app /data/staff/anatole", "/home/user/app /data/staff/anatole"),
        ("unix:///Users/ana/d.sock", "unix://~/d.sock", "unix:///Users/user/d.sock"),
        ("src/home/index.ts",) * 3,
    ],
)
def test_home_folders_are_replaced(text, short, absolute, monkeypatch):
    monkeypatch.setenv("HOME", "/data/staff/ana")
    assert (without_homes(text), without_homes(text, absolute=True)) == (short, absolute)
