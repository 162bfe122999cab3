"""Chromium and a real server. Every page is watched for script errors and for other origins."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tablee.offline.site import site_files, write_site
from tests.support.browser import PLAIN_HOST, Devices, launch_chromium
from tests.support.server import running_server

# As patient as every other wait, so that a busy computer fails no test.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data"), "--allow-host", PLAIN_HOST) as running:
        yield running


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(site_files([]), folder)
    return folder


@pytest.fixture
def devices(chromium):
    """`devices.open(url)` gives a page in a browser context of its own."""
    opened = Devices(chromium, is_painted=False)
    yield opened
    opened.close()
    assert opened.faults == []
