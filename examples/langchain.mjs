// LangChain.js behind Weir: node examples/langchain.mjs
import { Command, MemorySaver } from '@langchain/langgraph';
import { createAgent, tool } from 'langchain';
import { createGuard } from 'weir-guard';
import { weirMiddleware } from 'weir-guard/langchain';
import * as z from 'zod';
import { askUser, gullible, POLICY, PROMPT, readInbox, sendMail } from './inbox.mjs';
import { langChainModel } from './scripted-models.mjs';

const guard = await createGuard({ policy: POLICY });
const agent = createAgent({
  model: await langChainModel(gullible),
  tools: [
    tool(readInbox, { name: 'read_inbox', schema: z.object({}) }),
    tool(sendMail, { name: 'send_mail', schema: z.object({ to: z.string(), body: z.string() }) }),
  ],
  checkpointer: new MemorySaver(),
  middleware: [weirMiddleware(guard)],
});

const config = { configurable: { thread_id: 'chat-1' } };
let result = await agent.invoke({ messages: [{ role: 'user', content: PROMPT }] }, config);
while (result.__interrupt__) {
  const answers = result.__interrupt__.map(({ id, value }) => {
    const type = askUser(value.actionRequests[0].description) ? 'approve' : 'reject';
    return [id, { decisions: [{ type }] }];
  });
  result = await agent.invoke(new Command({ resume: Object.fromEntries(answers) }), config);
}
console.log(result.messages.at(-1).text);
