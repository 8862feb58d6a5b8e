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
export function lastAnswer(transcript: string): string | undefined {
  const rows = readWindow(transcript, 'last').toString().split('\n');
  try {
    const { content } = JSON.parse(rows.findLast((row) => row.startsWith('{"type":"assistant.message"')) ?? '').data;
    return typeof content === 'string' ? content : undefined;
  } catch {
    return undefined;
  }
}
