"""A phone without a browser."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit


def ask(address, path="/state.json", method="GET", body=None, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=30)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


class Phone:
    def __init__(self, address, code):
        self.address, self.code = address, code

    def open(self, **headers):
        return ask(self.address, f"/c/{self.code}", **headers)

    def state(self, **headers):
        status, _, body = ask(self.address, f"/c/{self.code}/state.json", **headers)
        return status, json.loads(body)

    def post(self, action, body, **headers):
        sent = json.dumps(body).encode() if isinstance(body, dict) else body
        status, _, answer = ask(self.address, f"/c/{self.code}/{action}", "POST", sent, **headers)
        return status, json.loads(answer)

    def result(self, **changes):
        """A body that adds up."""
        game = self.state()[1]["game"]
        counts = [game["tokens"]] * len(game["players"])
        return {"id": "first", "game": game["id"], "counts": counts, "pot": 0} | changes
