/** A `weir serve` of the benchmark's own, and a client light enough that the service is what gets measured. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const SETTLE_MS = 300;

export interface Replica {
  port: number;
  token: string;
  reviewerToken: string;
  /** One of its Prometheus metrics. */
  metric(name: string): Promise<number>;
  stop(): Promise<unknown>;
}

export async function startReplica(program: string, args: string[], home: string): Promise<Replica> {
  const command = [program, 'serve', '--port', '0', '--rate', '1000000', '--json', '--home', home, ...args];
  const child = spawn(process.execPath, command, { env: { HOME: home }, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited.then(() => [])]);
  if (!line) throw new Error('`weir serve` did not start');
  const { url, tokens } = JSON.parse(line);
  return {
    port: Number(new URL(url).port),
    token: tokens.agent,
    reviewerToken: tokens.reviewer,
    async metric(name) {
      const answer = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${tokens.agent}` } });
      return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(await answer.text())?.[1]);
    },
    stop() {
      child.kill();
      return exited;
    },
  };
}

/** The CPU seconds that the service has used, once its background work has died down. */
export async function settledCpu(replica: Replica): Promise<number> {
  let [before, seconds] = [0, await replica.metric('process_cpu_seconds_total')];
  for (let looks = 0; looks < 100 && seconds - before > (0.15 * SETTLE_MS) / 1000; looks++) {
    await sleep(SETTLE_MS);
    [before, seconds] = [seconds, await replica.metric('process_cpu_seconds_total')];
  }
  return seconds;
}

/** Sends each hook event after the last one's answer, on one connection. Counts the calls that were stopped. */
export function converse({ port, token }: Replica, events: Iterator<string, unknown>): Promise<number> {
  const head = `POST /v1/hooks/claude-code HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${token}\r\n`;
  return new Promise((resolve, reject) => {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
    let [answer, stopped] = ['', 0];
    const send = (): void => {
      const next = events.next();
      answer = '';
      if (next.done) socket.end(() => resolve(stopped));
      else socket.write(`${head}content-length: ${Buffer.byteLength(next.value)}\r\n\r\n${next.value}`);
    };
    socket.on('connect', send).on('error', reject);
    socket.on('end', () => reject(new Error('the service closed a connection')));
    socket.on('data', (text: string) => {
      answer += text;
      const [opening = '', length] = /^.*?content-length: (\d+).*?\r\n\r\n/is.exec(answer) ?? [];
      if (length === undefined || answer.length < opening.length + Number(length)) return;
      stopped += Number(answer.includes('"permissionDecision":"ask"'));
      // A failure is a refusal, and a cheap one, so it must not count as work done.
      if (answer.startsWith('HTTP/1.1 200') && !answer.includes('"permissionDecision":"deny"')) send();
      else socket.destroy(new Error(`the service refused an event: ${answer}`));
    });
  });
}
