import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { Responder } from '../../src/hosts/hooks/responder.js';
import { HOOK_HOSTS, hostNamed } from '../../src/hosts/registry.js';
import { FileStore } from '../../src/store/files/file-store.js';
import { type Served, serve } from '../server/service.js';
import { scratch } from '../support/weir.js';
import { mail, prompt, start } from './events.js';

const EVENTS: Record<string, { calls: string[]; others: string[] }> = {
  'claude-code': { calls: ['PreToolUse'], others: ['PostToolUse', 'UserPromptSubmit', 'SessionStart', 'BeforeTool'] },
  codex: { calls: ['PreToolUse'], others: ['PostToolUse'] },
  gemini: { calls: ['BeforeTool'], others: ['AfterTool', 'BeforeAgent'] },
  copilot: { calls: ['preToolUse', 'PreToolUse'], others: ['postToolUse'] },
  opencode: { calls: ['tool.execute.before'], others: ['tool.execute.after', 'chat.message'] },
  cursor: { calls: ['preToolUse', 'beforeShellExecution'], others: ['afterShellExecution'] },
  vscode: { calls: ['PreToolUse'], others: ['PostToolUse'] },
};

let service: Served;
beforeAll(async () => {
  service = await serve();
});

async function owesLoss(name: string, session: string, input: string, options: object = {}): Promise<boolean> {
  const home = scratch();
  expect(await new Responder({ host: name, home, ...options }, hostNamed(name)).respond(input)).toBeDefined();
  return new FileStore(home).owedLosses(`${name}:${session}`) !== undefined;
}

async function lossesAtService(): Promise<number> {
  return Number(/^weir_lost_events_total (\d+)/m.exec((await service.send('/metrics')).text)[1]);
}

describe.each(HOOK_HOSTS)('an input of $name that is cut off', ({ name, sessionField = 'session_id' }) => {
  const { calls = [], others = [] } = EVENTS[name] ?? {};
  it.each([
    ...calls.map((event) => [event, false]),
    ...[...others, 'toolFinished', undefined].map((event) => [event, true]),
  ])('under the name %s is lost: %s', async (event, isLost) => {
    const input = JSON.stringify({ [sessionField]: 's', hook_event_name: event, text: 'cut off' }).slice(0, -4);
    expect(await owesLoss(name, 's', input)).toBe(isLost);
    const before = await lossesAtService();
    expect((await service.send(`/v1/hooks/${name}`, input)).status).toBe(400);
    expect((await lossesAtService()) - before).toBe(Number(isLost));
  });
});

it.each([
  ['a new start', start('startup'), false],
  ['a prompt', prompt(), false],
  ['a resumed start', start('resume'), true],
  ['a result', mail(), true],
])('without a context file, %s is lost only if the model may read it', async (_, input, isLost) => {
  const context = join(scratch(), 'gone.json');
  expect(await owesLoss('claude-code', 's', JSON.stringify(input), { context })).toBe(isLost);
});
