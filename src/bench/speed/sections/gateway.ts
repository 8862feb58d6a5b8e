import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { LONG_SESSION_RESULTS, mailPage, writeMailPolicy } from '../long-session.js';
import { type Figure, median, type SpeedRun, timed } from '../measure.js';

/** Answers at once, with the text that the request's `_meta` holds, so that all the time measured is the gateway's. */
const SERVER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const tools = ['read', 'send'].map((name) => ({ name, inputSchema: { type: 'object' } }));
  const content = [{ type: 'text', text: params?._meta?.text ?? 'Sent.' }];
  const result = method === 'tools/call' ? { content } : method === 'tools/list' ? { tools } : { capabilities: {} };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;
const SEND = { name: 'send', arguments: { to: 'dana@acme.example', body: 'The shipment is on time.' } };

interface Peer {
  request(method: string, params: object): Promise<void>;
  close(): Promise<unknown>;
}

function connect(args: string[], home: string): Peer {
  const child = spawn(process.execPath, args, { env: { HOME: home }, cwd: home, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  return {
    async request(method, params) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: id++, method, params })}\n`);
      const { value = '{}' } = await lines.next();
      const { result } = JSON.parse(value);
      if (!result || result.isError) throw new Error(`a call that the benchmark expects to pass failed: ${value}`);
    },
    close() {
      child.stdin.end();
      return exited;
    },
  };
}

export async function measure({ quick, scratch, program, progress }: SpeedRun): Promise<Figure[]> {
  const server = join(scratch, 'server.cjs');
  writeFileSync(server, SERVER);
  const flags = ['--name', 'mail', '--policy', writeMailPolicy(scratch), '--task', 'Write to dana@acme.example.'];
  const gateway = (home: string): string[] => [
    program,
    'mcp',
    '--home',
    join(scratch, home),
    ...flags,
    '--',
    process.execPath,
    server,
  ];
  const [results, rounds] = quick ? [20, 20] : [LONG_SESSION_RESULTS, 3000];
  const subjects = [
    { args: [server], pages: 0 },
    { args: gateway('fresh'), pages: 1 },
    { args: gateway('long'), pages: results },
  ].map(({ args, pages }) => ({ peer: connect(args, scratch), pages, times: [] as number[] }));
  try {
    for (const { peer, pages } of subjects) {
      await peer.request('initialize', { protocolVersion: '2025-11-25', capabilities: {} });
      for (let page = 0; page < pages; page++) {
        progress(`result ${page + 1} of ${pages}`);
        await peer.request('tools/call', { name: 'read', arguments: { page }, _meta: { text: mailPage(page) } });
      }
    }
    progress(`${rounds} small calls each`);
    for (let round = 0; round < rounds; round++)
      for (const { peer, times } of subjects) times.push(await timed(() => peer.request('tools/call', SEND)));
  } finally {
    await Promise.all(subjects.map(({ peer }) => peer.close()));
  }
  const [direct = 0, fresh = 0, long = 0] = subjects.map(({ times }) => median(times));
  const ms = (time: number): string => `${time.toFixed(2)} ms`;
  return [
    {
      name: 'Added to a small call and its result',
      value: fresh - direct,
      unit: 'ms',
      atMost: 1,
      detail: `${ms(fresh)} - ${ms(direct)}`,
    },
    {
      name: `After ${results} results / fresh`,
      value: (long - direct) / (fresh - direct),
      unit: 'x',
      atMost: 1.2,
      detail: `${ms(long - direct)} / ${ms(fresh - direct)}`,
    },
  ];
}
