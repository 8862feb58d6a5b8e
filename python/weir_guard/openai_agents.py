"""Weir for the OpenAI Agents SDK."""

import asyncio
import copy
import json
import weakref
from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar, Unpack, cast

from agents import Agent, AgentHooks, FunctionTool, Handoff, ItemHelpers, ModelResponse, RunContextWrapper, Tool
from agents import tool as sdk
from agents.items import ToolApprovalItem
from agents.tool_context import ToolContext
from agents.util._approvals import evaluate_function_tool_approval, parse_function_tool_arguments

from ._base import Client
from ._conversation import REVEAL_DESCRIPTION, REVEAL_SCHEMA, Adapter, Conversation, Options
from ._history import ATTACHMENT, Call, Item, Prompt, Reply, Result, by_provider
from ._protocol import Decision, Question, as_text
from ._sync import error_text

__all__ = ["guard_agent", "question_of"]

C = TypeVar("C")
_NOT_AN_OBJECT = "Nothing ran: the arguments are not a JSON object. For none, send {}."
_STILL_OPEN = "This call has not run: its question has not been answered."
_MODELS_OWN = ("reasoning", "compaction", "function_call", "tool_search_call")
# The errors of the running call. The SDK passes them on as results.
_errors: ContextVar[list[object]] = ContextVar("weir_tool_errors")


def _call(id: str, tool: str, arguments: str | None) -> Call:
    return Call(id, tool, parse_function_tool_arguments(arguments) or {})


def _history(items: Sequence[Any], agents: Sequence[str]) -> Iterator[Item]:
    calls: dict[str, Call] = {}
    # What the SDK answers a handoff with holds no outside text.
    own = {_NOT_AN_OBJECT, *(json.dumps({"assistant": name}) for name in agents)}
    for given in items:
        item = given if isinstance(given, dict) else given.model_dump(exclude_none=True)
        kind, role, content = item.get("type"), item.get("role"), item.get("content") or []
        parts = [{"text": content}] if isinstance(content, str) else content
        if role == "user":
            yield from (Prompt(part["text"]) if "text" in part else ATTACHMENT for part in parts)
        elif role == "assistant":
            yield Reply()
            yield from (by_provider("provider_tool", as_text(p["annotations"])) for p in parts if p.get("annotations"))
        elif kind == "function_call_output":
            if (text := as_text(item["output"])) not in own:
                yield Result(calls.get(item["call_id"]) or Call(item["call_id"], "unknown", {}), text)
        elif kind in _MODELS_OWN:
            yield Reply()
            if kind == "function_call":
                calls[item["call_id"]] = _call(item["call_id"], item["name"], item["arguments"])
        elif role is None:
            yield by_provider(
                item.get("name") or kind or "provider_tool", json.dumps(item, sort_keys=True, default=str)
            )


def _said_yes(context: RunContextWrapper[Any], call: str) -> bool:
    """A yes to this very call. "Always approve" answers the tool's own question, which is not Weir's."""
    return any(call in record.approved for record in context._approvals.values())


def _watch(server: Any) -> None:
    """The SDK drops an MCP result's `isError`, so this notes it on the way."""
    if server is None or getattr(server.call_tool, "weir_watches", False):
        return
    call_tool = server.call_tool

    async def watched(*args: Any, **kwargs: Any) -> Any:
        result = await call_tool(*args, **kwargs)
        if getattr(result, "is_error", None) or getattr(result, "isError", None):
            _errors.get([]).append(result)
        return result

    watched.weir_watches = True  # type: ignore[attr-defined]
    server.call_tool = watched


def _noting_errors(tool: FunctionTool) -> FunctionTool:
    async def note(context: RunContextWrapper[Any], error: Exception) -> Any:
        _errors.get([]).append(error)
        return await sdk.maybe_invoke_function_tool_failure_error_function(
            function_tool=tool, context=context, error=error
        )

    _watch(tool._mcp_server_ref() if tool._mcp_server_ref else None)
    return sdk.set_function_tool_failure_error_function(copy.copy(tool), note)


def _instead(context: ToolContext[Any], text: str) -> str:
    """Text in the tool's place, which its output schema does not apply to."""
    setattr(context, sdk._DEFAULT_FAILURE_HANDLED_ATTR, True)
    return text


def _label(chat: Conversation, decision: Decision, context: ToolContext[Any], output: Any, failed: bool) -> Any:
    blocks: list[Any] | None = ItemHelpers._convert_tool_output_as_structured(output)
    texts = [as_text(output)] if blocks is None else [block["text"] for block in blocks if "text" in block]
    replacement = chat.result(decision, texts, failed=failed, opaque=len(texts) < len(blocks or ()))
    if replacement is not None:
        return _instead(context, "\n".join(filter(None, replacement["text"])))
    # The SDK would show the model an object's `str`, which need not be what Weir read.
    return texts[0] if blocks is None and output is not None else output


class _Guard:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.copies: dict[int, tuple[Agent[Any], Agent[Any]]] = {}

    def chat(self, context: RunContextWrapper[Any]) -> Conversation:
        return self.adapter.conversation(context.context)

    def history(self, items: Sequence[Any]) -> list[Item]:
        return list(_history(items, [agent.name for agent, _ in self.copies.values()]))

    def tool(self, tool: Tool) -> Tool:
        if not isinstance(tool, FunctionTool):
            self.adapter.require_listed(tool.name)
            return tool

        async def needs_approval(context: RunContextWrapper[Any], args: dict[str, Any], id: str) -> bool:
            chat, call = self.chat(context), Call(id, tool.qualified_name, args)
            decision = await asyncio.to_thread(chat.decide, call, can_ask=True)
            if decision.verdict == "ask":
                return True
            chat.hold(call, decision)
            own = decision and await evaluate_function_tool_approval(tool, context, json.dumps(args), id)
            return bool(own and own.outcome != "invoke")

        async def invoke(context: ToolContext[Any], arguments: str) -> Any:
            if (args := parse_function_tool_arguments(arguments)) is None:
                return _instead(context, _NOT_AN_OBJECT)
            chat, call = self.chat(context), Call(context.tool_call_id, tool.qualified_name, args)
            yes = _said_yes(context, call.id)
            decision = await asyncio.to_thread(chat.decide, call, can_ask=yes, said_yes=yes)
            if not decision:
                # The SDK cannot stop twice at one call.
                return _instead(context, _STILL_OPEN if decision.verdict == "ask" else decision.reason)
            _errors.set(errors := cast(list[object], []))
            try:
                with chat.running():
                    output = await _noting_errors(tool).on_invoke_tool(context, json.dumps(decision.args))
            except asyncio.CancelledError:
                await asyncio.to_thread(chat.unseen, decision)
                raise
            except Exception as error:
                if replacement := await asyncio.to_thread(chat.result, decision, [error_text(error)], failed=True):
                    return _instead(context, "\n".join(replacement["text"]))
                raise
            return await asyncio.to_thread(_label, chat, decision, context, output, bool(errors))

        guarded = copy.copy(tool)
        guarded.needs_approval, guarded.on_invoke_tool = needs_approval, invoke
        return guarded

    def reveal_tool(self, name: str) -> FunctionTool:
        async def reveal(context: ToolContext[Any], arguments: str) -> str:
            return await asyncio.to_thread(self.chat(context).reveal, _call(context.tool_call_id, name, arguments))

        return FunctionTool(name, REVEAL_DESCRIPTION, REVEAL_SCHEMA, reveal)

    def handoff(self, given: Agent[Any] | Handoff[Any, Any]) -> Agent[Any] | Handoff[Any, Any]:
        if isinstance(given, Agent):
            return self.agent(given)

        async def invoke(context: RunContextWrapper[Any], arguments: str) -> Agent[Any]:
            return self.agent(await given.on_invoke_handoff(context, arguments))

        guarded = copy.copy(given)
        guarded.on_invoke_handoff = invoke
        if isinstance(target := given._agent_ref and given._agent_ref(), Agent):
            guarded._agent_ref = weakref.ref(self.agent(target))
        return guarded

    def agent(self, agent: Agent[C]) -> Agent[C]:
        if getattr(agent, "_weir", None) is self:
            return agent
        if id(agent) in self.copies:
            return self.copies[id(agent)][1]
        guard = self

        # A class, so that a clone of the copy is guarded too.
        class Guarded(type(agent)):  # type: ignore[misc]
            _weir = guard

            async def get_all_tools(self, run_context: RunContextWrapper[Any]) -> list[Tool]:
                tools = [guard.tool(tool) for tool in await super().get_all_tools(run_context)]
                return [*tools, guard.reveal_tool(guard.adapter.reveal)] if guard.adapter.reveal else tools

        guarded = agent.clone(hooks=_Hooks(self, agent.hooks or AgentHooks()))
        guarded.__class__ = Guarded
        self.copies[id(agent)] = (agent, guarded)
        guarded.handoffs = [self.handoff(each) for each in agent.handoffs]
        return guarded


class _Hooks(AgentHooks[Any]):
    """Hooks, since a run's own `model` would take the place of a wrapped one."""

    def __init__(self, guard: _Guard, own: Any) -> None:
        self._guard, self._own = guard, own
        for name in ("on_start", "on_end", "on_handoff", "on_tool_start", "on_tool_end"):
            setattr(self, name, getattr(own, name))

    async def on_llm_start(
        self, context: RunContextWrapper[Any], agent: Any, system_prompt: str | None, input_items: list[Any]
    ) -> None:
        await asyncio.to_thread(self._guard.chat(context).observe, self._guard.history(input_items))
        await self._own.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: RunContextWrapper[Any], agent: Any, response: ModelResponse) -> None:
        await asyncio.to_thread(self._review, self._guard.chat(context), response)
        for item in response.output:
            # Since its tool now has an approval rule, the SDK would interrupt the run at a call that it cannot parse.
            if item.type == "function_call" and parse_function_tool_arguments(item.arguments) is None:
                context.reject_tool(ToolApprovalItem(agent, item), rejection_message=_NOT_AN_OBJECT)
        await self._own.on_llm_end(context, agent, response)

    def _review(self, chat: Conversation, response: ModelResponse) -> None:
        if read := [item for item in self._guard.history(response.to_input_items()) if isinstance(item, Result)]:
            chat.observe(read)
        chat.expect(item.call_id for item in response.output if item.type == "function_call")
        for item in response.output:
            for part in item.content if item.type == "message" else ():
                if part.type == "output_text":
                    part.text = chat.review(part.text)


def guard_agent(weir: Client, agent: Agent[C], **options: Unpack[Options]) -> Agent[C]:
    """A copy of `agent`, and of those that it hands off to, for any number of conversations.

    A question arrives in the run's `interruptions`, and a refusal as the tool's result.
    """
    if "session" not in options:
        raise TypeError("pass `session`: the conversation's name, or a function that takes it from the run's context")
    return _Guard(Adapter(weir, options)).agent(agent)


def question_of(interruption: ToolApprovalItem, context: Any = None) -> Question | None:
    """Weir's question behind one of a run's `interruptions`, if Weir is the one asking. `context` is the run's."""
    guard: _Guard | None = getattr(interruption.agent, "_weir", None)
    if guard is None or not interruption.call_id:
        return None
    call = Call(interruption.call_id, interruption.qualified_name or "", {})
    return guard.adapter.conversation(context).question(call)
