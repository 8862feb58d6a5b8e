import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { EventLines, MAX_LINE_BYTES } from '../../src/cli/event-lines.js';
import { jsonLines, scratch, weir } from '../support/weir.js';

const POLICY = 'version: 1\ntools: { close: { effects: [delete], review: always } }\n';
const PROMPT = { type: 'prompt', session: 's', text: 'Close it\u2028now' };
const CALL = { type: 'call', session: 's', tool: 'close', args: {} };

it('weir events answers each line once, whatever it holds and however it ends', () => {
  const lines = [`\uFEFF${JSON.stringify(PROMPT)}\r`, '', '[1]', '{"type":"nod"}', '{"type":"call"}'];
  const input = [...lines, JSON.stringify(CALL)].join('\n');
  const { status, stdout } = weir(['events', '--home', scratch({ 'policy.yaml': POLICY })], { input });
  expect([status, ...jsonLines(stdout).map(({ error, verdict }) => error?.code ?? verdict)]).toEqual([
    ...[0, undefined, 'request.invalid', 'request.invalid', 'request.invalid', 'deny', 'ask'],
  ]);
});

it('weir events follows its policy, and refuses while that is broken', async () => {
  const home = scratch({ 'policy.yaml': POLICY });
  const lines = new EventLines({ home });
  const send = (body: object) => lines.answer(Buffer.from(JSON.stringify(body)));
  await send(PROMPT);
  expect(await send(CALL)).toMatchObject({ approvable: true });
  writeFileSync(join(home, 'policy.yaml'), 'version: 1\ntools: 7\n');
  expect(await send(CALL)).toMatchObject({ approvable: false, message: expect.stringContaining('policy.yaml') });
  expect(await send(PROMPT)).toMatchObject({ error: { code: 'policy.invalid' } });
  expect(await lines.answer(Buffer.alloc(MAX_LINE_BYTES + 1))).toMatchObject({ error: { code: 'request.too-large' } });
});
