"""What the sync and async clients share: their settings."""

import os
from collections.abc import Sequence
from typing import Literal

from ._link import Link
from ._transport import HttpTransport, LinesTransport

StrPath = str | os.PathLike[str]


class Client:
    def __init__(
        self,
        *,
        command: StrPath | Sequence[StrPath] | None = None,
        policy: StrPath | None = None,
        mode: Literal["interactive", "autonomous", "observe"] | None = None,
        home: StrPath | None = None,
        url: str | None = None,
        token: str | None = None,
        timeout: float = 60,
    ) -> None:
        """Runs `command` (default: `weir` on PATH) with `policy`, `mode` and `home`, or uses the service at `url`.

        `timeout` is in seconds, for each event.
        """
        flags = {"--policy": policy, "--mode": mode, "--home": home}
        if url is not None:
            if command is not None or any(value is not None for value in flags.values()):
                raise ValueError("a service has its own policy, mode and home: pass `url` without them or `command`")
            self._link = Link(HttpTransport(url, token or os.environ.get("WEIR_TOKEN"), timeout))
            return
        program = [command] if isinstance(command, str | os.PathLike) else command or ["weir"]
        argv = [*(os.fspath(word) for word in program), "events"]
        for flag, value in flags.items():
            if value is not None:
                argv += [flag, os.fspath(value)]
        self._link = Link(LinesTransport(argv, timeout))
