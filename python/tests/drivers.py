"""The real loop of each framework behind one face, with a scripted model.

`reply(last)` gives the model's next move: a text, or a list of calls. A tool is `function(user, **args)`.
All that lasts between runs is in `saved`, as text where the framework can write it, so a new driver is a new process.
"""

import asyncio
import dataclasses
import json

import agents
import pydantic_ai
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import StructuredTool, ToolException
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import get_runtime
from langgraph.types import Command
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from weir_guard.langchain import WeirMiddleware
from weir_guard.openai_agents import guard_agent, question_of
from weir_guard.pydantic_ai import WeirCapability

ANY = {"type": "object", "properties": {}, "additionalProperties": True}
agents.set_tracing_disabled(True)


@dataclasses.dataclass
class User:
    chat: str
    customer: str = ""
    email: str = ""
    password: str = "made-up-password-of-the-database"


@dataclasses.dataclass
class Stop:
    """Where a run ended: with an answer, or with questions by their keys."""

    answer: str | None
    questions: dict


class Chat(BaseChatModel):
    reply: object
    _llm_type = "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        move = self.reply(messages[-1].text)
        if not isinstance(move, AIMessage):
            move = AIMessage(move) if isinstance(move, str) else AIMessage("", tool_calls=move)
        return ChatResult(generations=[ChatGeneration(message=move)])


class LangChain:
    def __init__(self, weir, tools, reply, saved, **options):
        own = [self.tool(name, function) for name, function in tools.items()]
        saver = saved.setdefault("saver", InMemorySaver())
        self.graph = self.build(Chat(reply=reply), own, WeirMiddleware(weir, **options), saver)

    def tool(self, name, function):
        def run(**args):
            try:
                return function(get_runtime().context, **args)
            except Exception as error:
                raise ToolException(str(error)) from error

        return StructuredTool(name=name, description=name, args_schema=ANY, func=run, handle_tool_error=True)

    def build(self, model, tools, guard, saver):
        return create_agent(model, tools, middleware=[guard], checkpointer=saver)

    def invoke(self, *args, **settings):
        return self.graph.invoke(*args, **settings)

    def run(self, user, given):
        state = self.invoke(given, {"configurable": {"thread_id": user.chat}}, context=user)
        asked = {each.id: each.value["action_requests"][0]["description"] for each in state.get("__interrupt__", [])}
        return Stop(None if asked else str(state["messages"][-1].text), asked)

    def say(self, user, text):
        return self.run(user, {"messages": [("user", text)]})

    def resume(self, user, answers):
        decisions = {key: {"decisions": [{"type": "approve" if yes else "reject"}]} for key, yes in answers.items()}
        return self.run(user, Command(resume=decisions))


class LangGraph(LangChain):
    """A graph of one's own, run with asyncio."""

    def build(self, model, tools, guard, saver):
        async def reply(state):
            return await model.ainvoke(state["messages"])

        graph = StateGraph(MessagesState)
        graph.add_node("model", guard.model_node(reply))
        graph.add_node("tools", guard.tool_node(tools))
        graph.add_edge(START, "model").add_conditional_edges("model", guard.route).add_edge("tools", "model")
        return graph.compile(checkpointer=saver)

    def invoke(self, *args, **settings):
        return asyncio.run(self.graph.ainvoke(*args, **settings))


def openai_model(reply):
    def respond(call):
        last = call.input[-1]
        move = reply(str(last.get("output", last.get("content"))))
        if isinstance(move, str):
            return [assistant_message(move)]
        return [function_call(c["name"], c["args"], call_id=c["id"]) if isinstance(c, dict) else c for c in move]

    return ScriptedModel([ModelStep.respond(respond)] * 100)


class OpenAIAgents:
    def __init__(self, weir, tools, reply, saved, **options):
        own = [self.tool(name, function) for name, function in tools.items()]
        agent = agents.Agent("assistant", model=openai_model(reply), tools=own)
        self.agent, self.saved = guard_agent(weir, agent, session=lambda user: user.chat, **options), saved

    def tool(self, name, function):
        async def run(context, arguments):
            return function(context.context, **json.loads(arguments))

        handled = agents.tool.with_function_tool_failure_error_handler(run, lambda *_: None)
        tool = agents.FunctionTool(name, name, ANY, handled, strict_json_schema=False)
        return agents.tool.set_function_tool_failure_error_function(tool, lambda _, error: str(error))

    async def run(self, user, given):
        result = await agents.Runner.run(
            self.agent, given, context=user if isinstance(given, list) else None, max_turns=30
        )
        self.saved[user.chat] = result.to_input_list()
        if result.interruptions:
            self.saved[user.chat, "state"] = result.to_state().to_string()
        return Stop(
            result.final_output, {each.call_id: question_of(each, user).message for each in result.interruptions}
        )

    def say(self, user, text):
        return asyncio.run(self.run(user, [*self.saved.get(user.chat, []), {"role": "user", "content": text}]))

    def resume(self, user, answers):
        async def go():
            state = await agents.RunState.from_string(self.agent, self.saved[user.chat, "state"], context_override=user)
            for each in state.get_interruptions():
                (state.approve if answers[each.call_id] else state.reject)(each)
            return await self.run(user, state)

        return asyncio.run(go())


def pydantic_model(reply):
    def respond(messages, _):
        last = messages[-1].parts[-1]
        move = reply(last.model_response_str(wrap_if_error=False) if hasattr(last, "outcome") else str(last.content))
        if isinstance(move, str):
            return ModelResponse([TextPart(move)])
        return ModelResponse([ToolCallPart(c["name"], c["args"], c["id"]) if isinstance(c, dict) else c for c in move])

    return FunctionModel(respond)


class PydanticAI:
    def __init__(self, weir, tools, reply, saved, **options):
        self.saved = saved
        self.agent = pydantic_ai.Agent(
            pydantic_model(reply),
            tools=[self.tool(name, function) for name, function in tools.items()],
            output_type=[str, pydantic_ai.DeferredToolRequests],
            capabilities=[WeirCapability(weir, **options)],
        )

    def tool(self, name, function):
        def run(ctx, **args):
            try:
                return function(ctx.deps, **args)
            except Exception as error:
                raise pydantic_ai.ModelRetry(str(error)) from error

        return pydantic_ai.Tool.from_schema(run, name, name, ANY, takes_ctx=True)

    def run(self, user, *prompt, **more):
        history = ModelMessagesTypeAdapter.validate_json(self.saved.get(user.chat, "[]"))
        run = self.agent.run(*prompt, deps=user, conversation_id=user.chat, message_history=history, **more)
        result = asyncio.run(run)
        self.saved[user.chat] = result.all_messages_json()
        if isinstance(result.output, str):
            return Stop(result.output, {})
        return Stop(None, {key: about["description"] for key, about in result.output.metadata.items()})

    say = run

    def resume(self, user, answers):
        return self.run(user, deferred_tool_results=pydantic_ai.DeferredToolResults(approvals=answers))


DRIVERS = {each.__name__: each for each in (LangChain, LangGraph, OpenAIAgents, PydanticAI)}
