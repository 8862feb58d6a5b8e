import asyncio
import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, Literal, ParamSpec, Self, TypeVar, cast, overload

from ._base import Client, Invocation, StrPath
from ._protocol import Decision, Refused
from ._sync import Session

P = ParamSpec("P")
R = TypeVar("R")
Approver = Callable[[Decision], Awaitable[bool] | bool]


class AsyncSession:
    """`Session` for asyncio. Events go through a thread, so a cancelled task never leaves an answer unread."""

    def __init__(self, session: Session, approve: Approver | None) -> None:
        self.id = session.id
        self._session = session
        self._approve = approve

    async def start(self, source: Literal["startup", "clear", "resume"] = "startup") -> None:
        await asyncio.to_thread(self._session.start, source)

    async def prompt(self, text: str) -> None:
        await asyncio.to_thread(self._session.prompt, text)

    async def call(self, tool: str, args: Mapping[str, Any], *, id: str | None = None) -> Decision:
        return await asyncio.to_thread(self._session.call, tool, args, id=id)

    async def result(self, tool: str, args: Mapping[str, Any], output: Any, *, id: str | None = None) -> Any:
        return await asyncio.to_thread(self._session.result, tool, args, output, id=id)

    async def failure(
        self, tool: str, args: Mapping[str, Any], error: BaseException | str, *, id: str | None = None
    ) -> None:
        await asyncio.to_thread(self._session.failure, tool, args, error, id=id)

    async def answer(self, text: str) -> str | None:
        return await asyncio.to_thread(self._session.answer, text)

    @overload
    def tool(self, function: Callable[P, Awaitable[R]], /) -> Callable[P, Coroutine[Any, Any, R]]: ...
    @overload
    def tool(self, /, *, name: str) -> Callable[[Callable[P, Awaitable[R]]], Callable[P, Coroutine[Any, Any, R]]]: ...
    def tool(self, function: Callable[..., Any] | None = None, /, *, name: str | None = None) -> Any:
        """Guards an async function, under its own name or `name`. A call that may not run raises `Refused`."""
        if function is None:
            return lambda later: self._guarded(later, name or later.__name__)
        return self._guarded(function, name or function.__name__)

    async def _approved(self, decision: Decision) -> bool:
        if decision.verdict != "ask" or self._approve is None:
            return False
        said = self._approve(decision)
        return (await said if inspect.isawaitable(said) else said) is True

    def _guarded(self, function: Callable[P, Awaitable[R]], name: str) -> Callable[P, Coroutine[Any, Any, R]]:
        @functools.wraps(function)
        async def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
            invocation = Invocation(function, args, kwargs)
            decision = await self.call(name, invocation.named)
            if not (decision or await self._approved(decision)):
                raise Refused(decision)
            sent = invocation.run_with(decision.args)
            try:
                output = invocation.run()
                output = await output if inspect.isawaitable(output) else output
            except Exception as error:
                await self.failure(name, sent, error, id=decision.id)
                raise
            return cast(R, await self.result(name, sent, output, id=decision.id))

        return guarded


class AsyncWeir(Client):
    """`Weir` for asyncio."""

    def session(
        self, id: str | None = None, *, cwd: StrPath | None = None, approve: Approver | None = None
    ) -> AsyncSession:
        """The session named `id`, or a new one. `approve` puts a guarded function's question to the user."""
        return AsyncSession(Session(self._transport.exchange, id, cwd), approve)

    async def close(self) -> None:
        await asyncio.to_thread(self._transport.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
