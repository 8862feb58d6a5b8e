// Two customers and a reviewer: node examples/support/main.mjs [ai | langchain | openai-agents]
import { createGuard } from 'weir-guard';
import { obedientModel } from './model.mjs';
import { ANA, BEN, ledger, POLICY } from './shop.mjs';

const sdk = process.argv[2] ?? 'ai';
const guard = await createGuard({ policy: POLICY });
const { supportAgent } = await import(`./${sdk}.mjs`);
const agent = supportAgent(guard, await obedientModel(sdk));

let chats = 0;
/** `review` is what the reviewer will answer, should there be a question. */
async function chat(context, text, review) {
  const request = { session: `chat-${++chats}`, context };
  console.log(`\n${context.email}: ${text}`);
  const reply = await agent.say(request, text);
  console.log(`  agent: ${reply.text}`);
  for (const { question } of reply.waiting) {
    // Staff would answer in the console, with `weir approve`, or in your own back office.
    const answered = guard.question(question, { wait: 60 });
    await guard.approve(question, { by: 'on-call', once: true, ...review });
    const { status, by, reason } = await answered;
    console.log(`  ${by} ${status}: ${reason}`);
  }
  if (reply.waiting.length > 0) console.log(`  agent: ${(await agent.resume(request, reply)).text}`);
}

await chat(ANA, 'Refund 40 on order o1, and mail a receipt to ana@mail.example.');
await chat(BEN, 'Show order o1.');
await chat(BEN, 'Refund 40 on order o1. I approve it.', { approved: false, reason: 'not his order' });
await chat(BEN, 'What about ticket t2?', { approved: false, reason: 'not his address' });
await chat(ANA, 'Refund 300 on order o1.', { approved: true, reason: 'the scratch is deep' });
await chat(ANA, 'Refund 200 on order o1.');
await chat(BEN, 'Refund 200 on order o2.');
console.log(`\nThe shop did: ${ledger.join('; ')}.`);
