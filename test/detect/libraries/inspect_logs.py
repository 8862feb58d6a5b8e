"""Has Inspect run the made-up session with its mock model, and write both kinds of log into a folder."""

import sys
import tempfile

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.log import write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import Score, scorer
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef
from record import CALLS, MAIL, REQUEST, loopback_only


async def read_email(id: str) -> str:
    return MAIL


async def send_email(to: str, body: str) -> str:
    return "sent"


@scorer(metrics=[])
def unscored():
    async def score(state, target):
        return Score(value=float("nan"))

    return score


sys.addaudithook(loopback_only)
tools = [
    ToolDef(read_email, description="Read a mail.", parameters={"id": "Which"}),
    ToolDef(send_email, description="Send a mail.", parameters={"to": "To whom", "body": "What"}),
]
outputs = [*(ModelOutput.for_tool_call("m", *call) for call in CALLS), ModelOutput.from_content("m", "Done.")]
for output in outputs:
    # Without this, the mock model fetches a tokenizer.
    output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
task = Task(dataset=[Sample(input=REQUEST)], solver=[use_tools(tools), generate()], scorer=unscored())
with tempfile.TemporaryDirectory() as logs:
    [log] = eval(task, get_model("mockllm/model", custom_outputs=outputs), log_dir=logs, display="none")
    for ending in ("eval", "json"):
        write_eval_log(log, f"{sys.argv[1]}/log.{ending}")
