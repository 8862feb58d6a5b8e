/** Runs the cases under a policy's `tests`, each on a guard and a project of its own. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { describeError } from '../core/model/errors.js';
import type { Args } from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import type { PolicyTest } from '../policy/schema.js';
import type { LocalGuard } from './api.js';
import { createGuard } from './guard.js';

type Step = PolicyTest['steps'][number];

/** Why the step failed, if it did. */
async function faultOfCall(
  guard: LocalGuard,
  place: { session: string; cwd: string },
  step: Step,
  tool: string,
): Promise<string | undefined> {
  const { expect = 'pass', rule, result, error } = step;
  const call = { ...place, tool, args: (step.args ?? {}) as Args };
  const { decision, steps } = await guard.handle({ ...call, type: 'call', host: { mediated: true } });
  if (!decision) return 'there was no decision';
  const { verdict, findings } = decision;
  const reasons = findings.map((finding) => `\n${finding.rule}: ${finding.message}`).join('');
  if (decision.id === '') return decision.message;
  if (verdict !== expect) return `expected ${expect}, got ${verdict}${reasons}`;
  if (rule !== undefined && !findings.some((finding) => finding.rule === rule || finding.check === rule))
    return `expected a finding of ${rule}${reasons}`;
  if (step.approve) {
    if (!decision.approvable) return 'there is no question to approve';
    await guard.approve(decision.id);
    await guard.call(call, { mediated: true });
  }
  // Steps run one after another, so code that was started has ended, even where the test gives no result.
  const ranCode = verdict === 'pass' && steps?.includes('shell:run');
  if (result === undefined && error === undefined && step.exposed === undefined && !ranCode) return undefined;
  const text = error ?? (typeof result === 'string' ? result : (JSON.stringify(result) ?? ''));
  const { exposed, replacement } = await guard.result(
    { ...call, text: [text], failed: error !== undefined },
    { canReplace: true },
  );
  const withheld = replacement?.withheld === true;
  if ((step.withheld ?? withheld) !== withheld) return `expected the result ${withheld ? 'not ' : ''}to be withheld`;
  return (step.exposed ?? exposed) === exposed
    ? undefined
    : `expected the session ${exposed ? 'not ' : ''}to be exposed`;
}

async function faultIn(
  policy: Policy,
  { steps, files = {}, context }: PolicyTest,
  cwd: string,
): Promise<string | undefined> {
  for (const [name, content] of Object.entries(files)) {
    const path = resolve(cwd, name);
    if (!path.startsWith(cwd + sep)) return `the file ${name} lies outside the test's project`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const guard = await createGuard({ policy, mode: 'interactive', sweep: false });
  let session = 'test';
  for (const [index, step] of steps.entries()) {
    session = step.session ?? session;
    await guard.start({ session, cwd, source: 'new', context: { ...(index === 0 && context), ...step.context } });
    if (step.prompt !== undefined) await guard.prompt({ session, cwd, text: step.prompt });
    const fault = step.call === undefined ? undefined : await faultOfCall(guard, { session, cwd }, step, step.call);
    if (fault) return `step ${index + 1}, ${step.call}: ${fault}`;
  }
  return undefined;
}

/** Why the test failed, if it did. */
export async function runPolicyTest(policy: Policy, test: PolicyTest): Promise<string | undefined> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'weir-policy-')));
  try {
    mkdirSync(join(folder, 'project'));
    return await faultIn(policy, test, join(folder, 'project'));
  } catch (error) {
    return describeError(error);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
