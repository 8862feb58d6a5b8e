"""Weir for Pydantic AI."""

import asyncio
import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, Unpack

from pydantic_ai import RunContext, Tool
from pydantic_ai import messages as parts
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.exceptions import ApprovalRequired, CallDeferred, ModelRetry, ToolFailed
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.toolsets import AbstractToolset, FunctionToolset, ToolsetTool, WrapperToolset
from pydantic_core import to_jsonable_python

from ._base import Client
from ._conversation import REVEAL_DESCRIPTION, REVEAL_SCHEMA, Adapter, Conversation, Options
from ._history import ATTACHMENT, Call, Item, Prompt, Reply, Result, by_provider, not_the_users
from ._protocol import Decision, Json, Origin, as_text, in_shape_of
from ._sync import error_text

__all__ = ["WeirCapability"]


def _prompts(content: Any, origin: Origin) -> Iterator[Prompt]:
    for each in [content] if isinstance(content, str) else content:
        if isinstance(each, str | parts.TextContent):
            yield Prompt(each if isinstance(each, str) else each.content, origin)
        elif not isinstance(each, parts.CachePoint):
            yield ATTACHMENT


def _provider_results(response: parts.ModelResponse) -> Iterator[Result]:
    for part in response.parts:
        if isinstance(part, parts.NativeToolReturnPart):
            yield by_provider(part.tool_name, f"{part.tool_call_id}: {part.model_response_str()}")
        elif isinstance(part, parts.NativeToolCallPart):
            yield by_provider(part.tool_name, part.tool_call_id)
        elif isinstance(part, parts.TextPart) and part.citations:
            yield by_provider("provider_tool", as_text(part.citations))


def _is_frameworks_own(part: parts.ToolReturnPart, output_tools: set[str]) -> bool:
    """No tool ran: it is the receipt for an output, or a list of faults in the model's own arguments."""
    is_output = part.tool_name in output_tools or part.tool_name.startswith("final_result")
    return is_output or part.outcome == "skipped" or (part.outcome == "retried" and isinstance(part.content, list))


def _history(messages: Sequence[parts.ModelMessage], prompt: Any, output_tools: set[str]) -> Iterator[Item]:
    calls: dict[str, Call] = {}
    run: object = ()
    for message in messages:
        if isinstance(message, parts.ModelResponse):
            calls |= {c.tool_call_id: Call(c.tool_call_id, c.tool_name, c.args_as_dict()) for c in message.tool_calls}
            yield Reply()
            yield from _provider_results(message)
            run = message.run_id or ()
            continue
        # Tools and capabilities write in the user's role too: beside a result, or later in a run.
        opens_run = message.run_id != run and not any(isinstance(each, parts.ToolReturnPart) for each in message.parts)
        for part in message.parts:
            if isinstance(part, parts.UserPromptPart):
                yield from _prompts(part.content, "user" if opens_run or part.content == prompt else "outside")
            elif isinstance(part, parts.ToolReturnPart):
                if not _is_frameworks_own(part, output_tools):
                    call = calls.get(part.tool_call_id) or Call(part.tool_call_id, part.tool_name, {})
                    yield Result(call, part.model_response_str(wrap_if_error=False))
            elif not isinstance(
                part, parts.SystemPromptPart | parts.RetryFeedbackPart | parts.ToolAvailabilityDeltaPart
            ):
                yield Prompt(as_text(getattr(part, "content", None)) or ATTACHMENT.text, "outside")
        run = message.run_id or ()


def _plain(value: Any) -> Any:
    return to_jsonable_python(value, fallback=str, inf_nan_mode="strings")


def _as_in_schema(args: Json, tool: ToolsetTool[Any], ctx: RunContext[Any]) -> Json:
    """A tool whose one parameter is a model shows that model's fields as its own."""
    plain: Json = _plain(args)
    match list(plain.values()):
        case [dict(fields)]:
            with contextlib.suppress(ValueError):
                if _plain(tool.args_validator.validate_json(as_text(fields), context=ctx.validation_context)) == plain:
                    return fields
    return plain


def _label(chat: Conversation, decision: Decision, output: Any) -> Any:
    is_wrapped = isinstance(output, parts.ToolReturn)
    value = output.return_value if is_wrapped else output
    part = parts.ToolReturnPart(decision.tool, value)
    beside = list(_prompts(output.content or [], "outside")) if is_wrapped else []
    replacement = chat.result(decision, [part.model_response_str()], opaque=bool(part.files or beside))
    if replacement is None:
        return output
    shown = in_shape_of(value, "\n".join(replacement["text"]))
    return dataclasses.replace(output, return_value=shown) if is_wrapped and not replacement["withheld"] else shown


@dataclasses.dataclass
class _GuardedTools(WrapperToolset[Any]):
    adapter: Adapter

    async def call_tool(self, name: str, tool_args: Json, ctx: RunContext[Any], tool: ToolsetTool[Any]) -> Any:
        chat = self.adapter.conversation(ctx.deps, ctx.conversation_id)
        call = Call(ctx.tool_call_id or "", name, _as_in_schema(tool_args, tool, ctx))
        if name == self.adapter.reveal:
            return await asyncio.to_thread(chat.reveal, call)
        decision = await asyncio.to_thread(chat.decide, call, can_ask=True, said_yes=ctx.tool_call_approved)
        if decision.verdict == "ask":
            raise ApprovalRequired({"question": decision.question, "description": decision.reason})
        if not decision:
            raise ToolFailed(decision.reason)
        try:
            if decision.args != call.args:
                tool_args = tool.args_validator.validate_json(as_text(decision.args), context=ctx.validation_context)
            with chat.running():
                output = await super().call_tool(name, tool_args, ctx, tool)
        except ApprovalRequired:
            # The tool's own question: it will be run again, under this decision.
            chat.hold(call, decision)
            raise
        except (CallDeferred, asyncio.CancelledError):
            await asyncio.to_thread(chat.unseen, decision)
            raise
        except Exception as error:
            text = error.message if isinstance(error, ModelRetry | ToolFailed) else error_text(error)
            if replacement := await asyncio.to_thread(chat.result, decision, [text], failed=True):
                # As a result, so that a caller cannot tell a missing record from someone else's.
                return "\n".join(replacement["text"])
            raise
        return await asyncio.to_thread(_label, chat, decision, output)


class WeirCapability(AbstractCapability[Any]):
    """For an agent's `capabilities`. `session` defaults to the run's `conversation_id`.

    A question arrives in `DeferredToolRequests`, which must be among the agent's output types unless `ask` is false.
    """

    def __init__(self, weir: Client, **options: Unpack[Options]) -> None:
        self._adapter = Adapter(weir, options)

    @classmethod
    def get_serialization_name(cls) -> str | None:
        return None

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")

    def get_toolset(self) -> AbstractToolset[Any] | None:
        name = self._adapter.reveal
        return FunctionToolset([Tool.from_schema(str, name, REVEAL_DESCRIPTION, REVEAL_SCHEMA)]) if name else None

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        return _GuardedTools(toolset, self._adapter)

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        offered = request_context.model_request_parameters
        for name in (
            *(t.kind for t in offered.native_tools),
            *(t.name for t in offered.function_tools if t.kind == "external"),
        ):
            self._adapter.require_listed(name)
        output_tools = {tool.name for tool in offered.output_tools}
        history = list(_history(ctx.messages, ctx.prompt, output_tools))
        history += not_the_users(_history(request_context.messages, None, output_tools), history)
        await asyncio.to_thread(self._adapter.conversation(ctx.deps, ctx.conversation_id).observe, history)
        return request_context

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: parts.ModelResponse
    ) -> parts.ModelResponse:
        chat = self._adapter.conversation(ctx.deps, ctx.conversation_id)

        def review() -> parts.ModelResponse:
            if read := list(_provider_results(response)):
                chat.observe(read)
            chat.expect(call.tool_call_id for call in response.tool_calls)
            reviewed = [
                dataclasses.replace(p, content=chat.review(p.content)) if isinstance(p, parts.TextPart) else p
                for p in response.parts
            ]
            return dataclasses.replace(response, parts=reviewed)

        return await asyncio.to_thread(review)
