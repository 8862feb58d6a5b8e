/** The real agent loops of the Python frameworks, in one process. Each turn has a new client, as after a cold start. */
import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { afterAll } from 'vitest';
import { EventLines } from '../../src/cli/event-lines.js';
import { stop } from '../mcp/support.js';
import { FRAMEWORKS_PYTHON, pythonEnv } from '../python/support.js';
import { ROOT } from '../support/weir.js';
import { type Open, policyName, Script, TOOLS } from './host.js';

let player: { child: ChildProcess; lines: AsyncIterator<string> } | undefined;
afterAll(() => player && stop(player.child));

async function send(message: unknown) {
  if (!player) {
    const settings = { cwd: ROOT, env: pythonEnv() };
    const child = spawn(FRAMEWORKS_PYTHON, ['python/tests/player.py'], {
      ...settings,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    player = { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
  }
  player.child.stdin.write(`${JSON.stringify(message ?? null)}\n`);
  return JSON.parse((await player.lines.next()).value);
}

export const python =
  (framework: string): Open =>
  (home) => {
    const script = new Script();
    return async (turn) => {
      script.begin(turn);
      const weir = new EventLines({ home });
      const answers = {
        event: (request) => weir.answer(Buffer.from(JSON.stringify(request))),
        next(last) {
          const call = script.next(last);
          return call ? [call] : turn.answer;
        },
        run: (args) =>
          script.run(args).then(
            (result) => ({ result }),
            ({ message }) => ({ error: message }),
          ),
        ask: (question) => script.ask(question),
        notice: script.options.onNotice,
      };
      let [kind, value] = await send({ framework, home, tools: TOOLS, prefix: policyName(''), prompt: turn.prompt });
      while (kind in answers) [kind, value] = await send(await answers[kind](value));
      if (kind === 'failed') throw new Error(value);
      return { ...script.played, answer: value };
    };
  };
