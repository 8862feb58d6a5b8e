"""What the sync and async clients share: settings, and a tool function's arguments by name."""

import inspect
import json
import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from ._protocol import to_json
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
        self._transport: HttpTransport | LinesTransport
        flags = {"--policy": policy, "--mode": mode, "--home": home}
        if url is not None:
            if command is not None or any(value is not None for value in flags.values()):
                raise ValueError("a service has its own policy, mode and home: pass `url` without them or `command`")
            self._transport = HttpTransport(url, token or os.environ.get("WEIR_TOKEN"), timeout)
            return
        program = [command] if isinstance(command, str | os.PathLike) else command or ["weir"]
        argv = [*(os.fspath(word) for word in program), "hook", "--host", "claude-code", "--lines"]
        for flag, value in flags.items():
            if value is not None:
                argv += [flag, os.fspath(value)]
        self._transport = LinesTransport(argv, timeout)


class Invocation:
    """One call of a tool function. Defaults are filled in, since the tool acts on them too."""

    def __init__(self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError("a guarded tool must return its whole result: Weir cannot read what a generator yields")
        signature = inspect.signature(function)
        self._function = function
        self._bound = signature.bind(*args, **kwargs)
        self._bound.apply_defaults()
        rest = next((p.name for p in signature.parameters.values() if p.kind is p.VAR_KEYWORD), "")
        self._extra: dict[str, Any] = self._bound.arguments.get(rest, {})
        self.named = {name: value for name, value in self._bound.arguments.items() if name != rest}
        if clash := self._extra.keys() & self.named.keys():
            # The guard would see one value and the tool would get both.
            raise TypeError(f"two values for the argument {min(clash)!r}")
        self.named.update(self._extra)

    def run_with(self, args: Mapping[str, Any]) -> Mapping[str, Any]:
        """Takes over the arguments that Weir cut. Returns a copy to report, since the tool may change its own."""
        sent: dict[str, Any] = json.loads(to_json(args))
        for name, original in json.loads(to_json(self.named)).items():
            if sent.get(name) != original:
                (self._extra if name in self._extra else self._bound.arguments)[name] = args.get(name)
        return sent

    def run(self) -> Any:
        return self._function(*self._bound.args, **self._bound.kwargs)
