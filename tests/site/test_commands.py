"""`freecell site` and `freecell play`."""

import gzip
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import ifaddr
import pytest

from freecell import FreeCellError, build_site, deal, serve
from freecell.cli import main

INVENTORY = "freecell-site.json"


@contextmanager
def playing(*flags):
    script = "import sys, freecell.cli; sys.exit(freecell.cli.main())"
    command = [sys.executable, "-c", script, "play", "--no-browser", "--port", "0", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as play:
        try:
            play.url = re.search(r"http://\S+", play.stdout.readline())[0]
            yield play
        finally:
            play.kill()


def get(url, path, headers=None):
    with closing(HTTPConnection(url.split("/")[2], timeout=30)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_play_serves_the_site_and_nothing_else_until_interrupted(visit, site_folder):
    with playing() as play:
        assert play.url.startswith("http://127.0.0.1:")
        visit("freecell?ms=617", base=play.url).sees(deal(617))

        _, headers, body = get(play.url, "/service-worker.js", {"Accept-Encoding": "gzip"})
        assert gzip.decompress(body) == (site_folder / "service-worker.js").read_bytes()
        scripts = [path.read_text("utf-8") for path in site_folder.rglob("*.js")]
        started = re.findall(r'new Worker\(new URL\("(.+?)"', "".join(scripts))
        assert {name.removeprefix("./") for name in started} == {"worker.js"}
        for path in ("/", "/service-worker.js", "/static/js/engine/worker.js"):
            assert "default-src 'self'" in get(play.url, path)[1]["Content-Security-Policy"]
        module_headers = get(play.url, "/static/js/freecell.js", {"Accept-Encoding": "gzip"})[1]
        assert len(module_headers.as_bytes()) < 275, "the first move's budget counts on this"
        assert get(play.url, "/service-worker.js", {"If-None-Match": headers["ETag"]})[0] == 304
        for path in ("/static/", "/server.py", "/static/../pages.py", "/static/%2e%2e/pages.py"):
            assert get(play.url, path)[0] == 404

        play.send_signal(signal.SIGINT)
        assert play.wait(30) == 130
        assert "Traceback" not in play.stderr.read()


def test_an_open_host_gives_the_addresses_that_a_phone_can_use(monkeypatch):
    def adapter(*addresses):
        ips = [ifaddr.IP(address, 24, "adapter") for address in addresses]
        return ifaddr.Adapter("adapter", "adapter", ips)

    def stop(addresses):
        raise InterruptedError([re.sub(r":\d+/", "", address) for address in addresses])

    adapters = [adapter("127.0.0.1"), adapter("192.168.1.20", ("fe80::1", 0, 2))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    with pytest.raises(InterruptedError) as stopped:
        serve("0.0.0.0", 0, ready=stop)
    assert stopped.value.args[0] == ["http://127.0.0.1", "http://192.168.1.20"]


def test_play_says_what_to_do_about_a_port_it_cannot_have(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["play", "--no-browser", "--port", str(port)]) == 2
    assert re.search(rf"port {port} is taken.*--port", capsys.readouterr().err)
    assert main(["play", "--no-browser", "--port", "70000"]) == 2
    assert "from 0 to 65535" in capsys.readouterr().err


@pytest.mark.parametrize("wrong", [1, b"site", ["site"]])
def test_an_argument_of_the_wrong_type_is_named(wrong):
    with pytest.raises(FreeCellError, match="the name of a folder"):
        build_site(wrong)
    with pytest.raises(FreeCellError, match="ready must be a function"):
        serve(port=0, ready=wrong)


def test_site_replaces_a_version_1_build_and_keeps_other_files(tmp_path, site_folder):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / INVENTORY).write_text('{"version": 1, "files": ["index.html", "old.js", "../mine"]}')
    for name in ("index.html", "old.js", "CNAME", "../mine"):
        (folder / name).write_text("before")
    assert main(["site", str(folder)]) == 0
    assert not (folder / "old.js").exists()
    assert (folder / "CNAME").read_text() == (tmp_path / "mine").read_text() == "before"
    for name in json.loads((folder / INVENTORY).read_text())["files"]:
        assert (folder / name).read_bytes() == (site_folder / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("index.html", "my own page", "would be overwritten"),
        ("rules", "my own notes", "rules is not from an earlier build"),
        (INVENTORY, '{"version": 2}', "newer freecell"),
        (INVENTORY, "[", "damaged"),
    ],
)
def test_site_overwrites_nothing_that_it_does_not_know(tmp_path, capsys, name, content, words):
    (tmp_path / name).write_text(content)
    assert main(["site", str(tmp_path)]) == 2
    assert words in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: content}
    assert main(["site", str(tmp_path / name)]) == 2
    assert "needs a folder" in capsys.readouterr().err


def test_site_does_not_take_an_empty_name_for_the_current_folder(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["site", ""]) == 2
    assert "needs a folder" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
