// The Vercel AI SDK behind Weir: node examples/ai.mjs
import { generateText, stepCountIs, tool } from 'ai';
import { createGuard } from 'weir-guard';
import { guardAi } from 'weir-guard/ai';
import * as z from 'zod';
import { askUser, gullible, POLICY, PROMPT, readInbox, sendMail } from './inbox.mjs';
import { aiModel } from './scripted-models.mjs';

const guard = await createGuard({ policy: POLICY });
const { model, tools, question } = guardAi(guard, {
  session: 'chat-1',
  model: aiModel(gullible),
  tools: {
    read_inbox: tool({ inputSchema: z.object({}), execute: readInbox }),
    send_mail: tool({ inputSchema: z.object({ to: z.string(), body: z.string() }), execute: sendMail }),
  },
});

const messages = [{ role: 'user', content: PROMPT }];
for (;;) {
  const result = await generateText({ model, tools, messages, stopWhen: stepCountIs(10) });
  const answers = result.content
    .filter(({ type }) => type === 'tool-approval-request')
    .map(({ approvalId, toolCall }) => ({
      type: 'tool-approval-response',
      approvalId,
      approved: askUser(question(toolCall)),
    }));
  if (answers.length === 0) {
    console.log(result.text);
    break;
  }
  messages.push(...result.response.messages, { role: 'tool', content: answers });
}
