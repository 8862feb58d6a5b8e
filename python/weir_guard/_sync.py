import functools
import inspect
import json
import logging
import os
import time
import uuid
from collections.abc import Callable, Collection, Mapping
from contextvars import ContextVar
from typing import Any, ParamSpec, Self, TypeVar, cast, overload

from ._base import Client, StrPath
from ._invocation import Invocation
from ._link import Link, pauses
from ._protocol import (
    Context,
    Decision,
    Json,
    Origin,
    Question,
    Refused,
    Review,
    Source,
    Withheld,
    as_text,
    in_shape_of,
    needing,
    read_decision,
    to_json,
)

P = ParamSpec("P")
R = TypeVar("R")
OnNotice = Callable[[str], object]

REVEAL = "weir:reveal"
NO_SESSION = "no session is open: call this tool inside `with weir.session(...)`"
log = logging.getLogger("weir_guard")
_entered: ContextVar[tuple["Session", ...]] = ContextVar("weir_sessions", default=())


def error_text(error: BaseException | str) -> str:
    return str(error) or type(error).__name__ if isinstance(error, BaseException) else error


class Session:
    """One conversation. Every method raises `WeirError` when Weir cannot answer."""

    def __init__(
        self,
        exchange: Link,
        id: str | None,
        cwd: StrPath | None,
        approve: Callable[[Decision], bool] | None = None,
        *,
        context: Context | None = None,
        handles: bool = False,
        on_notice: OnNotice | None = None,
    ) -> None:
        self.id = uuid.uuid4().hex if id is None else id
        self._name = self.id if id is None else None
        self._cwd = None if cwd is None else os.path.abspath(cwd)
        self._link = exchange
        self._approve = approve
        self._context = {key: value for key, value in (context or {}).items() if value is not None}
        self._context_sent = not self._context
        self._context_is_whole = False
        self._handles = handles
        self._on_notice = on_notice or log.info

    def _stored_name(self) -> str:
        if self._name is None:
            self._name = self._link.stored_name(self.id)
        return self._name

    def _event(self, type: str, **fields: Any) -> Json:
        answer = self._link.event(type, self._stored_name(), cwd=self._cwd, **fields)
        if notice := answer.get("notice"):
            self._on_notice(notice)
        return answer

    def _send(self, type: str, **fields: Any) -> Json:
        # Only a start or a prompt carries the context, and nothing may be judged under someone else's.
        if not self._context_sent:
            self.start("resume")
        return self._event(type, **fields)

    def _open(self, type: str, **fields: Any) -> None:
        served = {"context": self._context, "wholeContext": self._context_is_whole}
        self._event(type, **(served if any(served.values()) else {}), **fields)
        self._context_sent = True

    def start(self, source: Source = "startup", *, parent: str | None = None) -> None:
        """Says that the model's context was cleared, or is a fork of `parent`'s. A new session needs only a prompt."""
        self._open(
            "start", source="new" if source == "startup" else source, parent=parent and self._link.stored_name(parent)
        )

    def prompt(self, text: str, *, origin: Origin = "user") -> None:
        """The user's or the caller's own words. For anyone else's, pass the `origin`."""
        self._open("prompt", text=text, origin=origin)

    def call(
        self, tool: str, args: Mapping[str, Any], *, id: str | None = None, resumes: str | None = None
    ) -> Decision:
        """Asks before a tool runs. `resumes` names the approved question whose very call this is."""
        id = uuid.uuid4().hex if id is None else id
        host = {"canAsk": resumes is None, "asksInTurn": True, "canReveal": self._handles}
        return read_decision(self._send("call", id=id, tool=tool, args=args, resumes=resumes, **host), id, tool, args)

    def _report(self, tool: str, args: Mapping[str, Any], text: list[str], **fields: Any) -> Json | None:
        """Weir's replacement for a result, if it has one."""
        answer = self._send("result", tool=tool, args=args, text=text, **{"canReveal": self._handles, **fields})
        replacement: Json | None = needing(answer, "exposed").get("replacement")
        return replacement

    def result(self, tool: str, args: Mapping[str, Any], output: Any, *, id: str | None = None) -> Any:
        """Reports a result, and returns what the model may read. After an `ask`, this also says the user agreed."""
        replacement = self._report(tool, args, [as_text(output)], id=id, canReplace=True)
        return output if replacement is None else in_shape_of(output, "\n".join(replacement["text"]))

    def failure(
        self, tool: str, args: Mapping[str, Any], error: BaseException | str, *, id: str | None = None
    ) -> str | None:
        """Reports a call that ran and failed. Returns the text to give the model instead, if the error is withheld."""
        replacement = self._report(tool, args, [error_text(error)], id=id, failed=True)
        return None if replacement is None else "\n".join(replacement["text"])

    def reveal(self, handle: str, *, id: str | None = None) -> str:
        """What the model reads when it asks for withheld text: the text, or why it was not revealed."""
        replacement = self._report(
            REVEAL, {"handle": handle}, [], id=id, canReplace=True, canReveal=True, mediated=True
        )
        return "\n\n".join(replacement["text"]) if replacement else ""

    def review(self, text: str) -> Review:
        """Reports the final answer. Show the user the review's `text`, which has no link that carries private data."""
        answer = needing(self._send("answer", text=text), "text") if text else {"text": text}
        return Review(answer["text"], answer.get("notice"))

    def answer(self, text: str) -> str | None:
        """`review`, for an answer that has been shown already. Returns Weir's note for the user."""
        return self.review(text).notice

    @overload
    def tool(self, function: Callable[P, R], /) -> Callable[P, R]: ...
    @overload
    def tool(
        self, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Callable[[Callable[P, R]], Callable[P, R]]: ...
    def tool(
        self, function: Callable[..., Any] | None = None, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Any:
        """Guards a function, under its own name or `name`. A call that may not run raises `Refused`.

        `ignore` names the parameters that the application fills in, which Weir then never sees.
        """
        guard = functools.partial(_guarded, lambda: self, name, ignore)
        return guard if function is None else guard(function)

    def _finish(self, decision: Decision, args: Mapping[str, Any], run: Callable[[], Any]) -> Any:
        try:
            output = run()
        except Exception as error:
            if (shown := self.failure(decision.tool, args, error, id=decision.id)) is not None:
                raise Withheld(shown) from error
            raise
        return self.result(decision.tool, args, output, id=decision.id)

    def __enter__(self) -> Self:
        """Inside the block, the functions that `Weir.tool` guards belong to this session."""
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _entered.set(_entered.get()[:-1])


def _guarded(
    current: Callable[[], Session], name: str | None, ignore: Collection[str], function: Callable[P, R]
) -> Callable[P, R]:
    tool = name or function.__name__
    if inspect.iscoroutinefunction(function):
        raise TypeError(f"{tool} is async: guard it with AsyncWeir")

    @functools.wraps(function)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
        session, invocation = current(), Invocation(function, args, kwargs, ignore)
        decision = session.call(tool, invocation.named)
        if not (decision or (decision.verdict == "ask" and session._approve and session._approve(decision) is True)):
            raise Refused(decision)
        return cast(R, session._finish(decision, invocation.run_with(decision.args), invocation.run))

    return guarded


def resumed(link: Link, id: str, args: Mapping[str, Any] | None) -> tuple[Session, Decision]:
    """Spends the question's yes, or raises `Refused` with the cause."""
    asked = link.asked_call(id)
    session = Session(link, asked.session, asked.cwd, handles=asked.handles)
    session._name = asked.session
    decision = session.call(asked.tool, asked.args if args is None else args, id=asked.id, resumes=id)
    if not decision:
        raise Refused(decision)
    return session, decision


def copy_of(args: Mapping[str, Any]) -> Json:
    """For a tool, which may change its arguments before they are reported."""
    return cast(Json, json.loads(to_json(args)))


class Weir(Client):
    """A connection to Weir, for any number of sessions and threads."""

    def session(
        self,
        id: str | None = None,
        *,
        cwd: StrPath | None = None,
        approve: Callable[[Decision], bool] | None = None,
        context: Context | None = None,
        handles: bool = False,
        on_notice: OnNotice | None = None,
    ) -> Session:
        """The session named `id`, or a new one. `approve` puts a guarded function's question to the user.

        `context` says whom it serves. Pass `handles` if you offer the model `Session.reveal` as a tool.
        """
        return Session(self._link, id, cwd or ".", approve, context=context, handles=handles, on_notice=on_notice)

    def _current(self) -> Session:
        for session in reversed(_entered.get()):
            if session._link is self._link:
                return session
        raise RuntimeError(NO_SESSION)

    @overload
    def tool(self, function: Callable[P, R], /) -> Callable[P, R]: ...
    @overload
    def tool(
        self, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Callable[[Callable[P, R]], Callable[P, R]]: ...
    def tool(
        self, function: Callable[..., Any] | None = None, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Any:
        """`Session.tool` for a function that serves many users: a call belongs to its `with` block's session."""
        guard = functools.partial(_guarded, self._current, name, ignore)
        return guard if function is None else guard(function)

    def question(self, id: str) -> Question | None:
        return self._link.question(id)

    def pending(self) -> list[Question]:
        """The questions that can still be answered, the oldest first."""
        return self._link.pending()

    def approve(
        self, id: str, approved: bool = True, *, by: str | None = None, reason: str | None = None, once: bool = False
    ) -> Question:
        """Answers a question. A service needs a reviewer's token for this."""
        return self._link.approve(id, approved=approved, by=by, reason=reason, once=once)

    def wait(self, id: str, timeout: float | None = None) -> Question:
        """The question once it is answered or has expired, or as it stands after `timeout` seconds."""
        for pause, left in pauses(timeout):
            time.sleep(pause)
            if (question := self._link.known_question(id, left)).status != "pending":
                break
        return question

    def resume(self, id: str, run: Callable[[str, Json], Any], *, args: Mapping[str, Any] | None = None) -> Any:
        """Runs an approved question's very call, once, as `run(tool, args)`. Returns what the model may read.

        Raises `Refused` with the cause otherwise. Pass `args` if they hold a credential, which Weir does not keep.
        """
        session, decision = resumed(self._link, id, args)
        return session._finish(decision, decision.args, lambda: run(decision.tool, copy_of(decision.args)))

    def erase(
        self, session: str | None = None, *, context: Context | None = None, agent: str | None = None
    ) -> list[str]:
        """Removes all that is stored of one session, or of those with this context. Returns their names.

        A service needs a reviewer's token for this, and the `agent` whose session it is, if it has a name.
        """
        return self._link.erase(session, context, agent)

    def close(self) -> None:
        self._link.transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
