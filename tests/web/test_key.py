"""A server that other machines can reach."""

import re
from http.client import HTTPConnection

import cv2
import numpy as np
import pytest
from processes import started


@pytest.fixture(scope="module")
def open_server():
    """Its address, and the lines of its QR code."""
    with started("serve", "--port", 0, "--no-browser", "--host", "0.0.0.0", encoding="utf-8") as process:
        address, lines = process.stdout.readline().split()[-1], [process.stdout.readline().rstrip("\n")]
        lines += [process.stdout.readline().rstrip("\n") for _ in range(len(lines[0]) // 2)]
        yield address, lines


def send(address, method, path, **headers):
    connection = HTTPConnection("127.0.0.1", int(re.search(r":(\d+)/", address)[1]), timeout=60)
    try:
        connection.request(method, path, '{"puzzle": "cat"}' if method == "POST" else None, headers)
        return connection.getresponse()
    finally:
        connection.close()


def test_the_qr_code_is_the_link(open_server):
    address, lines = open_server
    lit = np.array([[sign in signs for sign in line] for line in lines for signs in ("█▀", "█▄")])
    picture = np.pad(np.kron(lit[:-1], np.full((8, 8), 255)), 32, constant_values=255).astype(np.uint8)
    assert cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0] == address
    assert re.fullmatch(r"http://(?!0\.0\.0\.0).+:\d+/\?key=[\w-]{22}", address)


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/"), ("GET", "/setup.js"), ("POST", "/api/rack"), ("POST", "/api/page/rack")],
)
def test_every_request_needs_the_key(open_server, method, path):
    address, key = open_server[0], open_server[0].partition("key=")[2]
    for wrong in ("", "?key=", f"?key={key[:-1]}", "?key=%C3%A9"):
        refused = send(address, method, path + wrong)
        assert (refused.status, refused.headers["Set-Cookie"]) == (403, None)
    cookie = send(address, method, f"{path}?key={key}").headers["Set-Cookie"].partition(";")[0]
    assert [send(address, method, path, Cookie=each).status for each in (cookie, cookie[:-1])] == [200, 403]
    assert send(address, method, path, Cookie=cookie, Origin="http://example.test").status == 400


def test_each_start_has_its_own_key(open_server):
    with started("serve", "--port", 0, "--no-browser", "--host", "0.0.0.0") as process:
        assert process.stdout.readline().split("key=")[1].strip() not in open_server[0]


def test_a_phone_keeps_the_key_out_of_its_bookmarks(open_server, phone):
    from browsing import opened, word

    opened(phone, address := re.sub(r"//.*:", "//127.0.0.1:", open_server[0]))
    assert "key" not in phone.evaluate("location.href")
    opened(phone, address.partition("?")[0] + "?rack=cat")
    assert word(phone, "act").is_visible()


def test_a_phone_can_read_that_it_lacks_the_key(open_server, phone):
    phone.goto(re.sub(r"//.*:", "//127.0.0.1:", open_server[0]).partition("?")[0])
    line = phone.get_by_text("This server needs its key")
    assert line.evaluate("x => parseFloat(getComputedStyle(x).fontSize) * visualViewport.scale") >= 16
