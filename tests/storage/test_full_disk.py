"""On a full disk, erasing always works, whatever the write-ahead log holds."""

import io
from random import Random

from PIL import Image

from tests.support.clients import refused
from tests.support.small_disk import small_disk


def noise(seed):
    saved = io.BytesIO()
    Image.frombytes("RGB", (700, 700), Random(seed).randbytes(3 * 700**2)).save(saved, "PNG")
    return saved.getvalue()


def test_erasing_goes_on_with_large_pictures_in_the_log(start_site, tmp_path):
    with small_disk(tmp_path / "disk", 16) as disk:
        site = start_site("--data", disk.folder, prefix=disk.prefix)
        tables = [site.table("dice") for _ in range(4)]
        edition = site.ok("POST", "/api/editions", {"game": "hunt", "name": "Mer"})
        for seed, piece in enumerate(("M1", "M2")):
            path = f"/api/editions/{edition['id']}/pieces/{piece}/picture"
            sent = site.call("PUT", path, token=edition["token"], content=noise(seed))
            assert sent.status_code == 200
        disk.fill()
        assert refused(site.call("POST", "/api/classes", {"game": "dice"})) == (503, "disk-full")
        for table in tables[:2]:
            site.ok("DELETE", table.path, token=table.host)
            disk.fill()
        site.servers[0].kill()
        site.servers[0].start()
        for table in tables[2:]:
            disk.fill()
            site.ok("DELETE", table.path, token=table.host)
        site.ok("DELETE", f"/api/editions/{edition['id']}", token=edition["token"])
        assert site.table("dice").play(moves=1)
