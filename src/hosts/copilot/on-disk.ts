/** What Copilot CLI tells no hook, and only the machine shows. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../store/digest.js';
import { ageOf, DAY_MS, memosOf, removeMemos } from '../hooks/memos.js';
import { folderOf } from '../hooks/place.js';
import { tableIn } from '../hooks/settings-table.js';
import { readWindow } from '../hooks/transcript.js';
import { thisMachine } from '../settings/machine.js';
import { wiring } from './paths.js';

const KEPT_MS = 30 * DAY_MS;
const ANSWER_WAIT_MS = 3000;
const PAUSE_MS = 50;

/** A subagent's events name only its parent, which may be a subagent too. So each leaves word of its session. */
export function sessionOfAgent(home: string, agent: string, parent: string): string {
  const folder = memosOf(home, 'copilot-agents');
  const [own, parents] = [join(folder, digest(agent)), join(folder, digest(parent))];
  const session = (existsSync(parents) && readFileSync(parents, 'utf8')) || parent;
  if (existsSync(own)) return session;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  removeMemos(folder, (path) => ageOf(path) > KEPT_MS);
  writeFileSync(own, session, { mode: 0o600 });
  return session;
}

export function serversFor(project: string): string[] {
  const user = join(folderOf(wiring.place, thisMachine()), 'mcp-config.json');
  const files = [user, join(project, '.mcp.json'), join(project, '.github', 'mcp.json')];
  return files.flatMap((path) => Object.keys(tableIn(path, 'mcpServers')));
}

/** Quotes inside a row's strings are escaped, so nothing that the agent read can hold these bytes. */
const MESSAGE = /^\{"type":"(?:assistant|user)\.message"/;

function answerIn(transcript: string): string | undefined {
  const rows = readWindow(transcript, 'last').toString().split('\n');
  try {
    const { type, data } = JSON.parse(rows.findLast((row) => MESSAGE.test(row)) ?? '');
    return type === 'user.message' || data.toolRequests?.length ? undefined : String(data.content);
  } catch {
    return undefined;
  }
}

/** The host writes its transcript a moment after the fact, so the hook may start before the answer is in it. */
export function lastAnswer(transcript: string): string | undefined {
  for (let waited = 0; ; waited += PAUSE_MS) {
    const answer = answerIn(transcript);
    if (answer !== undefined || waited >= ANSWER_WAIT_MS) return answer;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
}
