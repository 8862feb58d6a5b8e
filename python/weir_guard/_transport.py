"""Two ways to reach Weir. Each takes the requests of `weir events`, and is safe to share between threads."""

import contextlib
import http.client
import math
import os
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlsplit

from ._protocol import Json, WeirError, error_of, parse_answer, to_json


class _Child:
    def __init__(self, argv: Sequence[str]) -> None:
        with contextlib.ExitStack() as resources:
            # A file, since a pipe that nobody reads would fill up and stall the child.
            self._errors = resources.enter_context(tempfile.TemporaryFile())
            try:
                self._process = subprocess.Popen(
                    argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors
                )
            except OSError as error:
                raise WeirError(
                    f"cannot start `{argv[0]}`: {error.strerror}. "
                    'Put `weir` on PATH, or pass command=["node", "/path/to/dist/weir.cjs"]'
                ) from error
            resources.pop_all()
        # Pipes have no timeout on every platform, so a thread does the waiting.
        self._worker = ThreadPoolExecutor(1, "weir")

    def _round_trip(self, line: bytes) -> bytes:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(line)
            self._process.stdin.flush()
            return self._process.stdout.readline()
        except OSError:
            return b""

    def exchange(self, event: bytes, timeout: float) -> bytes:
        try:
            line = self._worker.submit(self._round_trip, event + b"\n").result(timeout)
        except TimeoutError:
            raise WeirError(f"Weir did not answer within {timeout:g} s") from None
        if not line.endswith(b"\n"):
            self._errors.seek(0)
            said = self._errors.read()[-2000:].decode(errors="replace").strip()
            raise WeirError(f"Weir stopped before it answered: {said or 'it printed no error'}")
        return line

    def stop(self, *, gently: bool) -> None:
        assert self._process.stdin and self._process.stdout
        if gently:
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                self._process.stdin.close()
                self._process.wait(5)
        self._process.kill()
        self._process.wait()
        self._worker.shutdown()
        for stream in (self._process.stdin, self._process.stdout, self._errors):
            with contextlib.suppress(OSError):
                stream.close()


class LinesTransport:
    """One resident `weir events`, started on first use and again after a failure. Its state is on disk."""

    def __init__(self, argv: Sequence[str], timeout: float) -> None:
        self._argv = argv
        self._timeout = timeout
        self._lock = threading.Lock()
        self._child: _Child | None = None
        self._owner = os.getpid()

    def _leave_parents_child(self) -> None:
        # After a fork, two processes on one pipe would read each other's answers.
        if self._owner != os.getpid():
            self._lock, self._child, self._owner = threading.Lock(), None, os.getpid()

    def exchange(self, request: Json, wait: float = 0) -> Json:
        """Never waits for a reviewer, since that would hold up every other session."""
        event = to_json(request).encode()
        self._leave_parents_child()
        with self._lock:
            child = self._child = self._child or _Child(self._argv)
            try:
                return parse_answer(child.exchange(event, self._timeout))
            except BaseException as error:
                if isinstance(error, WeirError) and error.code != WeirError.code:
                    raise
                # A late answer must never be taken for the next event's.
                self._child = None
                child.stop(gently=False)
                raise

    def close(self) -> None:
        self._leave_parents_child()
        with self._lock:
            if self._child:
                self._child.stop(gently=True)
            self._child = None


def _route(request: Json, wait: float) -> tuple[str, str, Json | None]:
    """The service's method, path and body for a request."""
    name = quote(str(request.get("id") or request.get("session")), safe="")
    fields = {key: value for key, value in request.items() if key not in ("type", "id")}
    match request["type"]:
        case "pending":
            return "GET", "/v1/approvals?limit=1000", None
        case "question":
            return "GET", f"/v1/approvals/{name}?wait={min(wait, 3600):.3f}", None
        case "approval":
            return "POST", f"/v1/approvals/{name}", fields
        case "erase":
            return "POST", "/v1/erase", fields
        case "journal":
            return "GET", f"/v1/sessions/{name}?from={request['from']}&limit={request['limit']}", None
    return "POST", "/v1/events", request


class HttpTransport:
    """`weir serve`. It follows no redirect and uses no proxy, so the token goes to the given host only."""

    def __init__(self, url: str, token: str | None, timeout: float) -> None:
        self._url = urlsplit(url)
        if self._url.scheme not in ("http", "https") or not self._url.hostname or self._url.username:
            raise ValueError("`url` must look like http://127.0.0.1:7411, with no user name in it")
        if not token or not (token.isascii() and token.isprintable()):
            raise ValueError("`url` needs the agents' token: pass `token`, or set WEIR_TOKEN")
        self._headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
            # The service stops waiting for a reviewer in time to answer.
            "Weir-Timeout": str(math.ceil(timeout)),
        }
        self._timeout = timeout

    def exchange(self, request: Json, wait: float = 0) -> Json:
        """`wait`: the seconds for which the service may hold back a question that is still open."""
        method, path, content = _route(request, wait)
        event = None if content is None else to_json(content).encode()
        connect = http.client.HTTPSConnection if self._url.scheme == "https" else http.client.HTTPConnection
        try:
            with contextlib.closing(connect(self._url.netloc, timeout=self._timeout)) as connection:
                connection.request(method, self._url.path.rstrip("/") + path, event, self._headers)
                response = connection.getresponse()
                body = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise WeirError(f"cannot reach Weir at {self._url.netloc}: {error}") from error
        if response.status == 200:
            return parse_answer(body)
        try:
            parse_answer(body)
        except WeirError as error:
            raise error_of(error.code, f"Weir answered HTTP {response.status}: {error}") from None
        raise WeirError(f"Weir answered HTTP {response.status}")

    def close(self) -> None:
        """Each event has its own connection, so nothing stays open."""
