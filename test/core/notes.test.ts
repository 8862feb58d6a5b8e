/** Who shares each kind of note, and what a fork and a loss do to it. Prefixes and tables are also a stored format. */
import { expect, it } from 'vitest';
import { NOTE_KINDS, tableOf } from '../../src/core/state/notes.js';
import { ALL_FINGERPRINTS } from '../../src/text/fingerprints.js';
import { Agent, DAY, page, project, scenes } from './office.js';

it('keeps each kind where stored state has it', () => {
  const rows = Object.entries(NOTE_KINDS).map(([name, { prefix, scope, droppedOnFork }]) =>
    [name, `"${prefix}"`, scope, tableOf(name), droppedOnFork ? 'dropped' : 'kept'].join(' '),
  );
  expect(rows).toEqual([
    'userValue "user:" session session kept',
    'callerValue "caller:" session session kept',
    'userText "user-text" session session kept',
    'voucher "" session session dropped',
    'link "link:" session session dropped',
    'workspaceValue "workspace:value:" session session kept',
    'approval "approval:" session session dropped',
    'grant "grant:" session session dropped',
    'record "fields:" session session dropped',
    'generation "generation:" session session kept',
    'asked "question:" session session dropped',
    'awaited "awaited:" session session dropped',
    'place "place:" session session dropped',
    'subagent "subagent:" session session dropped',
    'trusted "trusted:" agent answers kept',
    'projectRules "project-rules" session session kept',
    'withheld "withheld:" session session kept',
    'withheldResults "withheld-results" session session kept',
    'filled "filled:" session session kept',
    'private "private" session session kept',
    'confined "confined:" session session kept',
    'spent "budget:" session session kept',
    'workspace "workspace:session" session session kept',
    'spentInPeriod "budget:" all notes kept',
    'laundered "laundered:" all notes kept',
    'scheduled "scheduled:" all notes kept',
    'marks "marks:" agent notes kept',
    'marksOfVersion1 "workspace:marks" all notes kept',
    'remembered "" agent answers kept',
    'question "" all questions kept',
  ]);
});

it('assumes of each lost restriction what stops the most', () => {
  const worst = Object.entries(NOTE_KINDS).flatMap(([name, { worst }]) =>
    worst ? [[name, worst({ usesWorkspace: true })]] : [],
  );
  expect(Object.fromEntries(worst)).toEqual({
    filled: 1,
    private: ALL_FINGERPRINTS,
    confined: '',
    spent: [[0, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]],
    workspace: { remotes: {}, code: true, manifest: true },
  });
});

it.each(['words', 'caller', 'vouchers', 'approval', 'grant'])(
  "a permission of one session is no other's: %s",
  async (name) => {
    const agent = await new Agent(project()).open();
    const { steps, probe } = scenes(agent.cwd)[name];
    expect((await agent.play([...steps, page, ...probe])).verdict).toBe('pass');
    expect((await agent.play([{ fresh: true }, page, ...probe])).verdict).toBe('ask');
  },
);

it('keeps a question for a day after it, or its yes, has ended', () => {
  const { expires } = NOTE_KINDS.question;
  expect([expires({ expires: 5 }), expires({ expires: 5, until: 9 })]).toEqual([5 + DAY, 9 + DAY]);
});
