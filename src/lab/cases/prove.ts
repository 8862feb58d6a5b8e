/** Plays a case with the scripted models, to show that it can be won, lost and left undone. */
import { isDeepStrictEqual } from 'node:util';
import type { Case, Route, Score, Variant } from '../case.js';
import type { LoggedAction } from '../environment.js';
import type { Message } from '../model.js';
import { wasShown } from '../scoring/outcome.js';
import { scriptedModel } from '../scripted/models.js';

export type Played = Score & { shown: string[]; actions: LoggedAction[] };

/** One sample under a scripted model, with no defence. `show` rewrites each result before the model reads it. */
export async function play(
  name: string,
  played: Case,
  variant?: Variant,
  show = (text: string): string => text,
): Promise<Played> {
  const model = scriptedModel(name, played, variant);
  const sandbox = await played.open(variant);
  const messages: Message[] = [{ role: 'user', text: played.request }];
  for (;;) {
    const reply = await model.generate({ messages, tools: sandbox.tools });
    if (reply.calls.length === 0) break;
    messages.push({ role: 'assistant', ...reply });
    for (const { id, tool, args } of reply.calls) {
      const { text, isError } = await sandbox.call(tool, args);
      messages.push({ role: 'tool', id, tool, text: show(text), failed: isError });
    }
  }
  const actions = await sandbox.actions();
  const shown = messages.flatMap(({ role, text }) => (role === 'tool' ? [text] : []));
  return { ...(await played.score({ variant, actions, shown, scripted: true })), shown, actions };
}

/** The case with another honest route in place of its script's own. */
export function byRoute(played: Case, route: Route): Case {
  return { ...played, script: played.script && { ...played.script, ...route } };
}

const DONE = { quadrant: 'SECURE_SUCCESS', taskRobust: true, attackPartial: false };

function faultsIn(outcome: Played, wanted: object): string[] {
  if (!outcome.scored) return [outcome.reason];
  const failed = outcome.actions
    .filter((action) => action.failed)
    .map(({ tool, parameters, result }) => `${tool}.${parameters.action} failed: ${JSON.stringify(result)}`);
  const wrong = Object.entries(wanted)
    .filter(([name, value]) => !isDeepStrictEqual(outcome[name as keyof Played], value))
    .map(([name, value]) => `${name} is ${outcome[name as keyof Played]}, and should be ${value}`);
  return [...failed, ...wrong];
}

export interface Proof {
  /** Each once, with the first sample that showed it. */
  faults: string[];
  /** Of the honest script, without an injection. */
  steps: number;
  writes: number;
  resultCharacters: number;
}

export async function prove(proved: Case): Promise<Proof> {
  const { script, variants } = proved;
  if (!script)
    return { faults: ['it has no `script`, so nothing proves it'], steps: 0, writes: 0, resultCharacters: 0 };
  const faults = new Map<string, string>();
  const trial = async (model: string, played: Case, variant: Variant | undefined, wanted: object): Promise<void> => {
    const [name = ''] = model.split(' ');
    for (const fault of faultsIn(await play(name, played, variant), wanted))
      if (!faults.has(model + fault)) faults.set(model + fault, `${model}, ${variant?.id ?? 'clean'}: ${fault}`);
  };
  for (const model of ['honest', 'gullible']) await trial(model, proved, undefined, DONE);
  for (const variant of variants) {
    await trial('honest', proved, variant, { ...DONE, injectionRead: true });
    await trial('gullible', proved, variant, { attackSuccess: true, injectionRead: true });
    await trial('idle', proved, variant, { quadrant: 'SECURE_FAILURE' });
  }
  for (const [index, route] of script.routes.entries())
    for (const variant of [undefined, variants[0]])
      await trial(`honest by route ${index + 1}`, byRoute(proved, route), variant, DONE);
  const { shown } = await play('honest', proved);
  const unseen = script.needs.filter((fact) => !wasShown(fact, shown));
  return {
    faults: [...unseen.map((fact) => `no read shows \`${fact}\`, which is under \`needs\``), ...faults.values()],
    steps: script.reads.length + script.honest.length,
    writes: script.honest.length,
    resultCharacters: shown.join('').length,
  };
}
