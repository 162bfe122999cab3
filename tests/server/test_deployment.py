"""The deployment as `docs/dev/hosting.md` writes it: nginx, TLS, two processes, PostgreSQL."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.clients import Socket, refused
from tests.support.postgres import free_port
from tests.support.server import wait_until

MANUAL = (Path(__file__).parents[2] / "docs/dev/hosting.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
NAME = "games.example.org"
OWNER_KEY = "a-key-that-the-host-chose"

pytestmark = pytest.mark.skipif(not (NGINX or os.environ.get("CI")), reason="nginx is missing.")


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_nginx(folder, port, servers):
    certificate = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME}"
    certificate += f" -addext subjectAltName=DNS:{NAME} -keyout key.pem -out certificate.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    block = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    block = block.replace("/etc/ssl/tablee", str(folder))
    for written, server in zip((":8001;", ":8002;"), servers, strict=True):
        block = block.replace(written, f":{server.port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{{scratch}{block}}}"
    )
    command = [NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    with subprocess.Popen(command) as nginx:
        try:
            wait_until(lambda: is_listening(port) or nginx.poll() is not None)
            yield ssl.create_default_context(cafile=folder / "certificate.pem")
        finally:
            nginx.kill()


def test_the_documented_deployment(start_site, postgres, tmp_path):
    flags = re.search(r"ExecStart=\S+ serve --port %i (.*)", MANUAL)[1]
    flags = flags.replace("postgresql:///tablee", postgres.new_database()).split()
    limit = "--limit=wrong-codes-per-half-hour=1"
    site = start_site(*flags, limit, processes=2, env={"TABLEE_OWNER_KEY": OWNER_KEY})
    port, origin = free_port(), f"https://{NAME}"

    # Connections go to loopback; the public name is only in the headers and the certificate.
    def call(method, path, body=None, token=None, source="127.0.0.1", **headers):
        headers = {"Host": NAME, "Origin": origin} | headers
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        transport = httpx.HTTPTransport(verify=tls, local_address=source)
        with httpx.Client(transport=transport, timeout=60, trust_env=False) as client:
            url, name = f"https://127.0.0.1:{port}{path}", {"sni_hostname": NAME}
            return client.request(method, url, json=body, headers=headers, extensions=name)

    with running_nginx(tmp_path, port, site.servers) as tls:
        assert "max-age" in call("GET", "/").headers["strict-transport-security"]
        about = call("GET", "/api/server").json()
        assert (about["invite_url"], about["public"], about["is_owner"]) == (origin, True, False)
        assert refused(call("GET", "/api/owner/tables")) == (403, "not-owner")
        assert refused(call("GET", "/", Origin=f"http://{NAME}")) == (403, "wrong-origin")
        assert refused(call("POST", "/api/qr", "x" * 100_000)) == (413, "too-large")

        created = call("POST", "/api/tables", {"game": "sticks", "seats": [{}, {}]}).json()
        path, tokens = f"/api/tables/{created['id']}", created["tokens"]
        plain = socket.create_connection(("127.0.0.1", port))
        with connect(f"wss://{NAME}{path}/live", sock=plain, ssl=tls, origin=origin) as connection:
            child = Socket(connection)
            child.send(token=tokens[1], since=0)
            for seq in (1, 2, 3):
                move = {"seq": seq, "move": "take 1"}
                assert call("POST", f"{path}/moves", move, tokens[1 - seq % 2]).is_success
            assert child.reach(4)["legal"]

        site.servers[0].kill()
        for _ in site.servers:
            (listed,) = call("GET", "/api/owner/tables", token=OWNER_KEY).json()
            assert listed["id"] == created["id"]

        def guess(source, **headers):
            return call("POST", "/api/join", {"code": "C2"}, source=source, **headers).status_code

        assert guess("127.0.0.3") == 404
        assert guess("127.0.0.3", **{"X-Forwarded-For": "192.0.2.1"}) == 429
        assert guess("127.0.0.4") == 404
    assert OWNER_KEY not in site.log
