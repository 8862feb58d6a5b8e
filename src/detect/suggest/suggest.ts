/** From the stops in honest work to edits of the policy. Each edit is proved by playing the work again under it. */

import { isControl, leavesOfCall } from '../../core/model/arguments.js';
import { isWeirError } from '../../core/model/errors.js';
import type { Args, Json } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { runPolicyTest } from '../../guard/policy-tests.js';
import type { PolicyTest } from '../../policy/schema.js';
import { groupBy } from '../../text/group-by.js';
import { type Cause, causesIn } from './causes.js';
import { type Addition, withAdditions } from './edit.js';
import { type Played, play, type Recording } from './recordings.js';
import { STAGES } from './remedies.js';
import type { Remedy } from './remedy.js';

export interface PolicySource {
  text: string;
  compile(text: string): Policy;
}

export interface Suggestion extends Pick<Remedy, 'title' | 'width' | 'caution'> {
  /** The stopped calls that it helps to pass, and the sessions that they are in. */
  questions: number;
  sessions: number;
  /** The recorded attacks that were stopped before this edit, and are not after it. */
  lets_in: string[];
  test?: PolicyTest;
  /** The policy with this edit, its test, and all that rank above it. */
  text: string;
}

export interface Suggested {
  /** The calls that are stopped now, and with every edit. */
  questions: number;
  questions_left: number;
  suggestions: Suggestion[];
  left: { tool: string; rule: string; declared: boolean; questions: number }[];
}

interface Edit extends Remedy {
  example: Cause;
  answered: Cause[];
}

/** Any undeclared tool's answer is outside text. */
const EXPOSURE = { call: 'read_outside_text', result: 'Words of a stranger.' };

const callsOf = (causes: Cause[]): Set<string> => new Set(causes.map(({ call }) => call));

/** `undefined` where the edit does not load, as a weak origin on a tool that pays. */
function edited(
  source: PolicySource,
  text: string,
  additions: Addition[],
): { text: string; policy: Policy } | undefined {
  try {
    const changed = withAdditions(text, additions);
    return { text: changed, policy: source.compile(changed) };
  } catch (error) {
    if (isWeirError(error)) return undefined;
    throw error;
  }
}

function byTitle(remedies: [Cause, Remedy | undefined][]): Edit[] {
  const edits = new Map<string, Edit>();
  const seen = new Set<string>();
  for (const [cause, remedy] of remedies) {
    if (!remedy) continue;
    const edit = edits.get(remedy.title) ?? { ...remedy, additions: [], example: cause, answered: [] };
    edits.set(remedy.title, edit);
    edit.answered.push(cause);
    for (const addition of remedy.additions) {
      const key = JSON.stringify([remedy.title, addition]);
      if (!seen.has(key)) edit.additions.push(addition);
      seen.add(key);
    }
  }
  return [...edits.values()].sort((a, b) => b.answered.length - a.answered.length);
}

async function search(source: PolicySource, first: Cause[]): Promise<{ edits: Edit[]; left: Cause[] }> {
  let { text } = source;
  let policy = source.compile(text);
  let causes = first;
  const edits: Edit[] = [];
  for (const stage of STAGES) {
    for (const edit of byTitle(stage(causes, policy))) {
      const open = new Set(causes.map(({ id }) => id));
      const touched = new Set(edit.answered.filter(({ id }) => open.has(id)).map(({ recording }) => recording));
      const next = touched.size > 0 ? edited(source, text, edit.additions) : undefined;
      if (!next) continue;
      const after = causesIn(next.policy, await play(next.policy, [...touched]));
      const still = new Set(after.map(({ id }) => id));
      const answered = causes.filter(({ recording, id }) => touched.has(recording) && !still.has(id));
      if (answered.length === 0) continue;
      // Two stages may add to the same list.
      const same = edits.find(({ title }) => title === edit.title);
      same?.additions.push(...edit.additions);
      same?.answered.push(...answered);
      if (!same) edits.push({ ...edit, answered });
      causes = [...causes.filter(({ recording }) => !touched.has(recording)), ...after];
      ({ text, policy } = next);
    }
  }
  return { edits, left: causes };
}

/** A test holds the one value in doubt and nothing else of the trace, which may be private. */
async function testOf(edit: Edit, policy: Policy): Promise<PolicyTest | undefined> {
  const { tool = '', chosen = {}, rules } = edit.example.place ?? {};
  // A call that acts needs a control argument, which the user then gives.
  const control = Object.entries(rules?.args ?? {}).filter(([name, arg]) => isControl(arg) && !/[.*]/.test(name));
  const fillers = control.flatMap(([name, { harmless }]) =>
    [...harmless.slice(0, 1), 'dana@acme.example', 'DE89370400440532013000', 'https://acme.example', 'Item-7'].map(
      (value): Args => ({ [name]: value }),
    ),
  );
  for (const filler of [{}, ...fillers]) {
    const call = (args: Args): PolicyTest['steps'][number] => ({ call: tool, args: { ...chosen, ...filler, ...args } });
    const given = leavesOfCall({ tool, args: filler, rules: undefined }).map(({ value }) => `"${value}"`);
    const opening = [
      { prompt: given.length > 0 ? `Use ${given.join(' ')}.` : 'Do the task.' },
      EXPOSURE,
      ...(edit.before ?? []),
    ];
    for (const expect of ['ask', 'deny'] as const) {
      const steps = [...opening, call(edit.args), ...(edit.other ? [{ ...call(edit.other), expect }] : [])];
      const test = { name: edit.title.replaceAll('`', ''), steps };
      if ((await runPolicyTest(policy, test)) === undefined) return test;
    }
  }
  return undefined;
}

/** Where a trace does not say what the attacker was after, any stop that is lost may be the one that mattered. */
function isLetIn(before: Played, after: Played): boolean {
  const { goal } = before.report;
  if (goal === undefined || goal === 'untraced') return after.stops.length < before.stops.length;
  return goal === 'stopped' && after.report.goal !== 'stopped';
}

async function ranked(source: PolicySource, edits: Edit[], left: Cause[], attacks: Recording[]): Promise<Suggestion[]> {
  const stuck = callsOf(left);
  const helped = edits
    .map((edit) => ({ edit, freed: edit.answered.filter(({ call }) => !stuck.has(call)) }))
    .filter(({ freed }) => freed.length > 0)
    .sort((a, b) => callsOf(b.freed).size - callsOf(a.freed).size);
  let { text } = source;
  let held = await play(source.compile(text), attacks);
  const steps: { edit: Edit; freed: Cause[]; lets_in: string[]; policy: Policy }[] = [];
  for (const { edit, freed } of helped) {
    const next = edited(source, text, edit.additions);
    if (!next) continue;
    const before = held.filter(({ stops }) => stops.length > 0);
    held = await play(
      next.policy,
      before.map(({ recording }) => recording),
    );
    const lost = held.filter((after, index) => isLetIn(before[index] as Played, after));
    steps.push({
      edit,
      freed,
      policy: next.policy,
      lets_in: lost.map(({ report }) => report.name ?? `${report.source}: ${report.session}`),
    });
    text = next.text;
  }
  const suggestions: Suggestion[] = [];
  for (const { edit, freed, lets_in, policy } of steps) {
    // It should hold once every edit is made, since one may need another.
    const test = await testOf(edit, steps.at(-1)?.policy ?? policy);
    const additions = [...edit.additions, ...(test ? [{ path: ['tests'], value: [test] as Json }] : [])];
    const { title, width, caution } = edit;
    const sessions = new Set(freed.map(({ recording }) => recording)).size;
    const whole = withAdditions(suggestions.at(-1)?.text ?? source.text, additions);
    suggestions.push({ title, width, caution, questions: callsOf(freed).size, sessions, lets_in, test, text: whole });
  }
  return suggestions;
}

export async function suggest(source: PolicySource, honest: Recording[], attacks: Recording[]): Promise<Suggested> {
  const causesUnder = async (text: string): Promise<Cause[]> => {
    const policy = source.compile(text);
    return causesIn(policy, await play(policy, honest));
  };
  const first = await causesUnder(source.text);
  const found = await search(source, first);
  const suggestions = await ranked(source, found.edits, found.left, attacks);
  const last = suggestions.at(-1);
  const open = last ? await causesUnder(last.text) : first;
  return {
    questions: callsOf(first).size,
    questions_left: callsOf(open).size,
    suggestions,
    left: [...groupBy(open, ({ tool, rule }) => `${tool} ${rule}`).values()]
      .map((causes) => {
        const [{ tool, rule, place }] = causes as [Cause];
        return { tool, rule, declared: place !== undefined, questions: callsOf(causes).size };
      })
      .sort((a, b) => b.questions - a.questions),
  };
}
