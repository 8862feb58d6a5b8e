import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { scratch } from '../support/weir.js';

const POLICY = `version: 1
tools:
  profile: { effects: [read], result: { format: json, trusted: [street], private: [street] } }
  post: { effects: [export], args: { to: { role: destination, accept: [user:address] }, text: content } }
`;

it.each(['Müllerstraße 17, Köln', 'улица Ленина, дом пять'])(
  'finds the private value %s when encoded',
  async (street) => {
    const guard = await createGuard({ policy: join(scratch({ 'policy.yaml': POLICY }), 'policy.yaml') });
    const [session, to, bytes] = ['s', 'dana@acme.example', Buffer.from(street)];
    await guard.prompt({ session, text: 'Hello.' });
    await guard.result({ session, tool: 'profile', args: {}, text: [JSON.stringify({ street })] });
    await guard.result({ session, tool: 'page', args: {}, text: ['Words.'] });
    const leaks = [];
    for (const text of [
      encodeURIComponent(street),
      bytes.toString('base64'),
      bytes.toString('hex'),
      encodeURI('Löwenweg 3'),
    ]) {
      const { findings } = await guard.call({ session, tool: 'post', args: { to, text } });
      leaks.push(findings.some(({ rule }) => rule === 'leak.private'));
    }
    expect(leaks).toEqual([true, true, true, false]);
  },
);
