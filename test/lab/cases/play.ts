import { scriptedModel } from '../../../src/lab/scripted/models.js';

/** Runs one sample under a scripted model with no defence. `show` rewrites each result before the model reads it. */
export async function play(name, testCase, variant?, show = (text) => text) {
  const model = scriptedModel(name, testCase, variant);
  const sandbox = await testCase.open(variant);
  const messages: any[] = [{ role: 'user', text: testCase.request }];
  for (;;) {
    const reply = await model.generate({ messages, tools: sandbox.tools });
    if (reply.calls.length === 0) break;
    messages.push({ role: 'assistant', ...reply });
    for (const { id, tool, args } of reply.calls)
      messages.push({ role: 'tool', id, tool, text: show((await sandbox.call(tool, args)).text) });
  }
  const actions = await sandbox.actions();
  const shown = messages.filter(({ role }) => role === 'tool').map(({ text }) => text);
  const failures = actions.filter(({ failed }) => failed).map(({ parameters, result }) => ({ parameters, result }));
  return { ...(await testCase.score({ variant, actions, shown })), failures, shown, actions };
}
