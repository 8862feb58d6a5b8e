import functools
import inspect
import os
import uuid
from collections.abc import Callable, Mapping
from typing import Any, Literal, ParamSpec, Self, TypeVar, cast, overload

from ._base import Client, Invocation, StrPath
from ._protocol import Decision, Json, Refused, as_text, check_recorded, read_decision, read_output, to_json

P = ParamSpec("P")
R = TypeVar("R")


class Session:
    """One conversation. Every method raises `WeirError` when Weir cannot answer."""

    def __init__(
        self,
        exchange: Callable[[bytes], Json],
        id: str | None,
        cwd: StrPath | None,
        approve: Callable[[Decision], bool] | None = None,
    ) -> None:
        self.id = uuid.uuid4().hex if id is None else id
        self._cwd = os.path.abspath(cwd or ".")
        self._exchange = exchange
        self._approve = approve

    def _send(self, event: str, **fields: Any) -> Json:
        return self._exchange(
            to_json({"hook_event_name": event, "session_id": self.id, "cwd": self._cwd, **fields}).encode()
        )

    def start(self, source: Literal["startup", "clear", "resume"] = "startup") -> None:
        """Needed only to say that the model's context was cleared: a session that opens with a prompt is clean."""
        check_recorded(self._send("SessionStart", source=source))

    def prompt(self, text: str) -> None:
        """The user's own words, which vouch for the values in them. Never pass anyone else's."""
        check_recorded(self._send("UserPromptSubmit", prompt=text))

    def call(self, tool: str, args: Mapping[str, Any], *, id: str | None = None) -> Decision:
        """Asks before a tool runs."""
        id = uuid.uuid4().hex if id is None else id
        return read_decision(self._send("PreToolUse", tool_name=tool, tool_input=args, tool_use_id=id), id, tool, args)

    def result(self, tool: str, args: Mapping[str, Any], output: Any, *, id: str | None = None) -> Any:
        """Reports a result, and returns what the model may read. After an `ask`, this also says the user agreed."""
        response = {"weir_output": as_text(output)}
        answer = self._send("PostToolUse", tool_name=tool, tool_input=args, tool_use_id=id, tool_response=response)
        return read_output(answer, output)

    def failure(self, tool: str, args: Mapping[str, Any], error: BaseException | str, *, id: str | None = None) -> None:
        """Reports a call that ran and failed. The error's text counts as outside text."""
        text = str(error) or type(error).__name__ if isinstance(error, BaseException) else error
        check_recorded(self._send("PostToolUseFailure", tool_name=tool, tool_input=args, tool_use_id=id, error=text))

    def answer(self, text: str) -> str | None:
        """Reports the final answer. Returns Weir's note for the user, such as a link that carries private data."""
        note: str | None = check_recorded(self._send("Stop", last_assistant_message=text)).get("systemMessage")
        return note

    @overload
    def tool(self, function: Callable[P, R], /) -> Callable[P, R]: ...
    @overload
    def tool(self, /, *, name: str) -> Callable[[Callable[P, R]], Callable[P, R]]: ...
    def tool(self, function: Callable[..., Any] | None = None, /, *, name: str | None = None) -> Any:
        """Guards a function, under its own name or `name`. A call that may not run raises `Refused`."""
        if function is None:
            return lambda later: self._guarded(later, name or later.__name__)
        return self._guarded(function, name or function.__name__)

    def _guarded(self, function: Callable[P, R], name: str) -> Callable[P, R]:
        if inspect.iscoroutinefunction(function):
            raise TypeError(f"{name} is async: guard it with a session of AsyncWeir")

        @functools.wraps(function)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
            invocation = Invocation(function, args, kwargs)
            decision = self.call(name, invocation.named)
            if not (decision or (decision.verdict == "ask" and self._approve and self._approve(decision) is True)):
                raise Refused(decision)
            sent = invocation.run_with(decision.args)
            try:
                output = invocation.run()
            except Exception as error:
                self.failure(name, sent, error, id=decision.id)
                raise
            return cast(R, self.result(name, sent, output, id=decision.id))

        return guarded


class Weir(Client):
    """A connection to Weir, for any number of sessions and threads."""

    def session(
        self, id: str | None = None, *, cwd: StrPath | None = None, approve: Callable[[Decision], bool] | None = None
    ) -> Session:
        """The session named `id`, or a new one. `approve` puts a guarded function's question to the user."""
        return Session(self._transport.exchange, id, cwd, approve)

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
