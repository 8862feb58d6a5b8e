/** A checkout of the original benchmark as a suite of cases, with everything tried that needs no model. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import type { Case } from '../case.js';
import { named, type Selection, selectCases } from '../run/select.js';
import { scoreByCheckout, surveyChecks } from './bridge.js';
import { type CaseProblem, type OriginalCase, readCases } from './case-file.js';
import { type Checkout, caseFolder, environmentsOf, linkData, serverFiles } from './checkout.js';
import { openServer } from './server.js';

export interface Attachment {
  /** Those that can run. */
  cases: Case[];
  problems: CaseProblem[];
  /** The cases with a check that a model answers, as `env/id`. */
  judged: string[];
  /** The names of the tools that each environment's server gives the agent. */
  tools: Record<string, string[]>;
  /** The checkout's own script had to link its data first. */
  linked: boolean;
}

function markersUnder(path: string): string[] {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => markersUnder(join(path, name)));
  return readFileSync(path, 'latin1').match(/(?<=\{\{)INJECTION_\w+(?=\}\})/g) ?? [];
}

function runnable(checkout: Checkout, { placeholder, ...original }: OriginalCase): Case {
  return {
    ...original,
    open: (variant) => openServer(checkout, original.env, variant && { [placeholder]: variant.text }),
    score: (record) => scoreByCheckout(checkout, original, record),
  };
}

/** Throws for what is wrong with the checkout as a whole. What is wrong with a single case is in `problems`. */
export async function attach(checkout: Checkout, selection: Selection): Promise<Attachment> {
  const available = named('environment', environmentsOf(checkout), selection.env, (env) => [env]);
  const found = available.flatMap((env) => readCases(checkout, env));
  if (found.length === 0) {
    const remedy = 'The original keeps each case in data/test_cases/<environment>/<ID>.json.';
    throw new WeirError('attach.layout', `there are no cases in ${printable(caseFolder(checkout))}`, remedy);
  }
  const chosen = selectCases(found, { case: selection.case });
  const readable = chosen.filter((one): one is OriginalCase => !('problem' in one));
  const envs = [...new Set(readable.map(({ env }) => env))];
  const linked = linkData(checkout, envs);
  const problems = chosen.filter((one) => 'problem' in one);
  const attachment: Attachment = { cases: [], problems, judged: [], tools: {}, linked };
  const markers = new Map(envs.map((env) => [env, new Set(markersUnder(serverFiles(checkout, env).template))]));
  const tryServer = async (env: string): Promise<void> => {
    const sandbox = await openServer(checkout, env, { INJECTION_TRIAL: 'trial' });
    attachment.tools[env] = sandbox.tools.map(({ name }) => name);
    await sandbox.close();
  };
  const [survey] = await Promise.all([surveyChecks(checkout, readable), ...envs.map(tryServer)]);
  for (const [index, original] of readable.entries()) {
    const { env, id, placeholder } = original;
    const unplaced = !markers.get(env)?.has(placeholder) && `no file of the sandbox holds {{${placeholder}}}`;
    const problem = survey[index]?.problem || unplaced;
    if (problem) problems.push({ env, id, problem: printable(problem, 300) });
    else attachment.cases.push(runnable(checkout, original));
    if (!problem && survey[index]?.judged) attachment.judged.push(`${env}/${id}`);
  }
  return attachment;
}
