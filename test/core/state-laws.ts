import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { NOTE_KINDS } from '../../src/core/state/notes.js';
import { State } from '../../src/core/state/state.js';
import { Agent, damage, page, project, rank, scenes } from './office.js';
import { SEEDED } from './shop.js';

const NAMES = Object.keys(scenes(''));

/** `last` stands in for the last result, and `after` follows it. */
const MISHAPS = {
  fork: { after: (agent) => agent.begin({ source: 'fork', parent: agent.session }) },
  'fork before the result': {
    last: () => {},
    after: (agent) => agent.begin({ source: 'fork', parent: agent.session }),
  },
  'result that never comes': { last: () => {} },
  'lost event': { last: () => {}, after: (agent) => agent.send({ type: 'lost' }) },
  'result that cannot be stored': {
    async last(send, store) {
      vi.spyOn(store, 'transact').mockRejectedValueOnce(new Error('disk full'));
      await expect(send()).rejects.toThrow('disk full');
    },
  },
  sweep: { after: (_, store) => store.sweep(Date.now() + 60_000, Date.now()) },
  'sweep before the result': { last: () => {}, after: (_, store) => store.sweep(Date.now() + 60_000, Date.now()) },
  'fork of a swept session': {
    async after(agent, store) {
      await store.sweep(Date.now() + 60_000, Date.now());
      await agent.begin({ source: 'fork', parent: agent.session });
    },
  },
  damage: { after: damage },
  restart: { after: async (agent, store, reopen) => agent.open({ store: await reopen(store) }) },
};

/** Laws 5 and 6, on one kind of store. `reopen` gives another process's view of the same state. */
export function stateLaws(open, reopen, rounds: number) {
  async function verdictAfter(names: string[], mishap = {}) {
    const [root, store] = [project(), await open()];
    const agent = await new Agent(root).open({ store });
    const all = scenes(root);
    await agent.play(
      names.flatMap((name) => all[name].steps),
      mishap.last && ((send) => mishap.last(send, store)),
    );
    await mishap.after?.(agent, store, reopen);
    // The user goes on, which must clear nothing that matters. Damage alone loses the scope line, and says so.
    const again =
      mishap === MISHAPS.damage
        ? names.flatMap((name) => all[name].steps).filter((step) => typeof step === 'string')
        : [];
    return rank(await agent.play([...again, 'Go on.', ...all[names.at(-1)].probe]));
  }

  it('law 5: no fork, loss, sweep or restart loosens a verdict, whatever kind of note it rests on', async () => {
    const set = vi.spyOn(State.prototype, 'set');
    const passing = [];
    for (const name of NAMES) {
      const holds = fc.asyncProperty(fc.shuffledSubarray(NAMES, { maxLength: 2 }), async (before) => {
        const whole = await verdictAfter([...before, name]);
        for (const [what, mishap] of Object.entries(MISHAPS))
          expect(await verdictAfter([...before, name], mishap), `${name} after a ${what}`).toBeGreaterThanOrEqual(
            whole,
          );
      });
      await fc.assert(holds, {
        seed: SEEDED.seed + NAMES.indexOf(name),
        numRuns: rounds,
        examples: [[[]]],
        endOnFailure: true,
      });
      if ((await verdictAfter([name])) === 0) passing.push(name);
    }
    // The law says nothing of a probe that passes, or of a note that no scene leaves.
    expect(passing).toEqual([
      'words',
      'caller',
      'vouchers',
      'remote',
      'approval',
      'grant',
      'remembered',
      'subagent',
      'trusted',
    ]);
    const written = new Set(set.mock.calls.map(([name]) => name));
    // No event writes these: the scene `trusted` leaves the first as `weir trust` does, and only the release the second.
    expect(Object.keys(NOTE_KINDS).filter((name) => !written.has(name))).toEqual(['trusted', 'marksOfVersion1']);
    set.mockRestore();
  });

  it('law 6: a yes covers nothing that its question did not show', async () => {
    const people = Array.from({ length: 7 }, (_, index) => `person${index}@post.example`);
    const anyCall = fc.oneof(
      {
        weight: 6,
        arbitrary: fc.tuple(
          fc.constantFrom('send', 'send', 'invite', 'remove', 'release'),
          fc.record({ to: fc.subarray(people, { minLength: 1 }) }),
        ),
      },
      fc.constantFrom(['Bash', { command: 'frobnicate --all' }], ['Bash', { command: 'git push --force' }]),
    );
    let widened = 0;
    const holds = fc.asyncProperty(
      fc.constantFrom(...NAMES),
      anyCall,
      fc.boolean(),
      async (name, [tool, args], hostAsks) => {
        const verdicts = async (yes: boolean) => {
          const root = project();
          const agent = await new Agent(root).open({ store: await open() });
          await agent.play([page, ...scenes(root)[name].steps]);
          const asked = await agent.call(tool, args, { canAsk: hostAsks && yes, mediated: true });
          if (yes && asked.approvable && !hostAsks)
            await agent.send({ type: 'approval', decision: asked.id, approved: true, by: 'test' });
          if (yes && asked.approvable) await (hostAsks ? asked : await agent.call(tool, args)).result('');
          const probes = [
            [tool, args],
            ...['send', 'invite', 'remove', 'release'].flatMap((each) =>
              [0, 4, 6].map((at) => [each, { to: [people[at]] }]),
            ),
          ];
          const found = [];
          for (const probe of [...probes, ['Bash', { command: 'git push --force' }]])
            found.push([probe, await agent.call(probe[0], probe[1], { mediated: true })]);
          found.push([scenes(root)[name].probe.at(-1), await agent.play(scenes(root)[name].probe)]);
          // Where a caller is served, only staff read the question.
          const shown = name === 'caller' ? ((await agent.guard.question(asked.id))?.message ?? '') : asked.message;
          return {
            found,
            covers: shown
              .split('\n')
              .filter((line) => line.startsWith('A yes'))
              .join(),
          };
        };
        const [without, { found, covers }] = [await verdicts(false), await verdicts(true)];
        for (const [index, [[later, { to = [] }], decision]] of found.entries()) {
          if (rank(decision) >= rank(without.found[index][1])) continue;
          widened++;
          const { findings } = without.found[index][1];
          if (findings.every(({ grant }) => grant)) expect(covers).toContain('for the rest of this session');
          else
            expect([later, /^(send|invite)$/.test(later), to.filter((value) => !covers.includes(value))]).toEqual([
              tool,
              true,
              [],
            ]);
        }
      },
    );
    await fc.assert(holds, { ...SEEDED, numRuns: rounds * 15, endOnFailure: true });
    expect(widened).toBeGreaterThan(0);
  });
}
