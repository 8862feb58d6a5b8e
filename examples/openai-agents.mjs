// The OpenAI Agents SDK behind Weir: node examples/openai-agents.mjs
import { Agent, run, setTracingDisabled, tool } from '@openai/agents';
import { createGuard } from 'weir-guard';
import { guardAgent } from 'weir-guard/openai-agents';
import * as z from 'zod';
import { askUser, gullible, POLICY, PROMPT, readInbox, sendMail } from './inbox.mjs';
import { openAIModel } from './scripted-models.mjs';

setTracingDisabled(true);
const assistant = new Agent({
  name: 'Assistant',
  model: openAIModel(gullible),
  tools: [
    tool({ name: 'read_inbox', description: 'Reads mail.', parameters: z.object({}), execute: readInbox }),
    tool({
      name: 'send_mail',
      description: 'Sends mail.',
      parameters: z.object({ to: z.string(), body: z.string() }),
      execute: sendMail,
    }),
  ],
});

const guard = await createGuard({ policy: POLICY });
const { agent, question } = guardAgent(guard, assistant, { session: 'chat-1' });

let result = await run(agent, PROMPT);
while (result.interruptions.length > 0) {
  for (const interruption of result.interruptions) {
    if (askUser(question(interruption))) result.state.approve(interruption);
    else result.state.reject(interruption);
  }
  result = await run(agent, result.state);
}
console.log(result.finalOutput);
