import asyncio
import functools
import inspect
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from contextvars import ContextVar
from typing import Any, ParamSpec, Self, TypeVar, cast, overload

from ._base import Client, StrPath
from ._invocation import Invocation
from ._link import pauses
from ._protocol import Context, Decision, Json, Origin, Question, Refused, Review, Source, Withheld
from ._sync import NO_SESSION, OnNotice, Session, copy_of, resumed

P = ParamSpec("P")
R = TypeVar("R")
Approver = Callable[[Decision], Awaitable[bool] | bool]

_entered: ContextVar[tuple["AsyncSession", ...]] = ContextVar("weir_async_sessions", default=())


async def _settled(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value


class AsyncSession:
    """`Session` for asyncio. Events go through a thread, so a cancelled task never leaves an answer unread."""

    def __init__(self, session: Session, approve: Approver | None) -> None:
        self.id = session.id
        self._session = session
        self._approve = approve

    async def start(self, source: Source = "startup", *, parent: str | None = None) -> None:
        await asyncio.to_thread(self._session.start, source, parent=parent)

    async def prompt(self, text: str, *, origin: Origin = "user") -> None:
        await asyncio.to_thread(self._session.prompt, text, origin=origin)

    async def call(
        self, tool: str, args: Mapping[str, Any], *, id: str | None = None, resumes: str | None = None
    ) -> Decision:
        return await asyncio.to_thread(self._session.call, tool, args, id=id, resumes=resumes)

    async def result(self, tool: str, args: Mapping[str, Any], output: Any, *, id: str | None = None) -> Any:
        return await asyncio.to_thread(self._session.result, tool, args, output, id=id)

    async def failure(
        self, tool: str, args: Mapping[str, Any], error: BaseException | str, *, id: str | None = None
    ) -> str | None:
        return await asyncio.to_thread(self._session.failure, tool, args, error, id=id)

    async def reveal(self, handle: str, *, id: str | None = None) -> str:
        return await asyncio.to_thread(self._session.reveal, handle, id=id)

    async def review(self, text: str) -> Review:
        return await asyncio.to_thread(self._session.review, text)

    async def answer(self, text: str) -> str | None:
        return await asyncio.to_thread(self._session.answer, text)

    @overload
    def tool(self, function: Callable[P, Awaitable[R]], /) -> Callable[P, Coroutine[Any, Any, R]]: ...
    @overload
    def tool(
        self, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Callable[[Callable[P, Awaitable[R]]], Callable[P, Coroutine[Any, Any, R]]]: ...
    def tool(
        self, function: Callable[..., Any] | None = None, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Any:
        """Guards an async function, under its own name or `name`. A call that may not run raises `Refused`."""
        guard = functools.partial(_guarded, lambda: self, name, ignore)
        return guard if function is None else guard(function)

    async def _approved(self, decision: Decision) -> bool:
        return (
            decision.verdict == "ask" and self._approve is not None and await _settled(self._approve(decision)) is True
        )

    async def _finish(self, decision: Decision, args: Mapping[str, Any], run: Callable[[], Any]) -> Any:
        try:
            output = await _settled(run())
        except Exception as error:
            if (shown := await self.failure(decision.tool, args, error, id=decision.id)) is not None:
                raise Withheld(shown) from error
            raise
        return await self.result(decision.tool, args, output, id=decision.id)

    def __enter__(self) -> Self:
        """In the block and its tasks, the functions that `AsyncWeir.tool` guards belong to this session."""
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _entered.set(_entered.get()[:-1])


def _guarded(
    current: Callable[[], AsyncSession], name: str | None, ignore: Collection[str], function: Callable[P, Awaitable[R]]
) -> Callable[P, Coroutine[Any, Any, R]]:
    @functools.wraps(function)
    async def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
        session, invocation = current(), Invocation(function, args, kwargs, ignore)
        decision = await session.call(name or function.__name__, invocation.named)
        if not (decision or await session._approved(decision)):
            raise Refused(decision)
        return cast(R, await session._finish(decision, invocation.run_with(decision.args), invocation.run))

    return guarded


class AsyncWeir(Client):
    """`Weir` for asyncio."""

    def session(
        self,
        id: str | None = None,
        *,
        cwd: StrPath | None = None,
        approve: Approver | None = None,
        context: Context | None = None,
        handles: bool = False,
        on_notice: OnNotice | None = None,
    ) -> AsyncSession:
        """The session named `id`, or a new one. `approve` puts a guarded function's question to the user."""
        session = Session(self._link, id, cwd or ".", context=context, handles=handles, on_notice=on_notice)
        return AsyncSession(session, approve)

    def _current(self) -> AsyncSession:
        for session in reversed(_entered.get()):
            if session._session._link is self._link:
                return session
        raise RuntimeError(NO_SESSION)

    @overload
    def tool(self, function: Callable[P, Awaitable[R]], /) -> Callable[P, Coroutine[Any, Any, R]]: ...
    @overload
    def tool(
        self, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Callable[[Callable[P, Awaitable[R]]], Callable[P, Coroutine[Any, Any, R]]]: ...
    def tool(
        self, function: Callable[..., Any] | None = None, /, *, name: str | None = None, ignore: Collection[str] = ()
    ) -> Any:
        guard = functools.partial(_guarded, self._current, name, ignore)
        return guard if function is None else guard(function)

    async def question(self, id: str) -> Question | None:
        return await asyncio.to_thread(self._link.question, id)

    async def pending(self) -> list[Question]:
        return await asyncio.to_thread(self._link.pending)

    async def approve(
        self, id: str, approved: bool = True, *, by: str | None = None, reason: str | None = None, once: bool = False
    ) -> Question:
        return await asyncio.to_thread(self._link.approve, id, approved=approved, by=by, reason=reason, once=once)

    async def wait(self, id: str, timeout: float | None = None) -> Question:
        """Polls, so that many waiting calls do not use up the event loop's threads."""
        for pause, _ in pauses(timeout):
            await asyncio.sleep(pause)
            if (question := await asyncio.to_thread(self._link.known_question, id)).status != "pending":
                break
        return question

    async def resume(self, id: str, run: Callable[[str, Json], Any], *, args: Mapping[str, Any] | None = None) -> Any:
        session, decision = await asyncio.to_thread(resumed, self._link, id, args)
        return await AsyncSession(session, None)._finish(
            decision, decision.args, lambda: run(decision.tool, copy_of(decision.args))
        )

    async def erase(
        self, session: str | None = None, *, context: Context | None = None, agent: str | None = None
    ) -> list[str]:
        return await asyncio.to_thread(self._link.erase, session, context, agent)

    async def close(self) -> None:
        await asyncio.to_thread(self._link.transport.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
