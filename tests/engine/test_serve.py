from functools import partial
from http.server import ThreadingHTTPServer
from threading import Thread
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from fudaba.cli.serve import HOST, SiteHandler


def test_a_missing_address_gets_the_sites_own_page(tmp_path):
    (tmp_path / "404.html").write_text("damaged")
    with ThreadingHTTPServer((HOST, 0), partial(SiteHandler, directory=tmp_path)) as server:
        Thread(target=server.handle_request).start()
        with pytest.raises(HTTPError) as refusal:
            urlopen(f"http://{HOST}:{server.server_port}/%23/friend/abc")
        with refusal.value as answer:
            assert (answer.code, answer.read()) == (404, b"damaged")
