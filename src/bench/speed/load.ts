/** A `weir serve` of the benchmark's own, and a client light enough that the service is what gets measured. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

export interface Replica {
  port: number;
  token: string;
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

/** A hook event, or without one the empty route. */
export function requestOf({ token }: Replica, event?: string): string {
  const head = `HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${token}\r\n`;
  if (event === undefined) return `GET /livez ${head}\r\n`;
  return `POST /v1/hooks/claude-code ${head}content-length: ${Buffer.byteLength(event)}\r\n\r\n${event}`;
}

/** Sends each request after the last one's answer, on one connection, until `next` gives none. Every answer must be `{}`. */
export function converse({ port }: Replica, next: () => string | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
    let answer = '';
    const send = (): void => {
      const request = next();
      answer = '';
      if (request === undefined) socket.end(resolve);
      else socket.write(request);
    };
    socket.on('connect', send).on('error', reject);
    socket.on('data', (text: string) => {
      answer += text;
      if (answer.endsWith('\r\n\r\n{}')) send();
      else if (answer.endsWith('}'))
        socket.destroy(new Error(`the service stopped a request that should pass: ${answer}`));
    });
  });
}
