/** The models of a run, ready to be called. */
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { weirHome } from '../../guard/home.js';
import type { Case } from '../case.js';
import type { Model } from '../model.js';
import { type Budget, type Price, pricingOf } from '../providers/budget.js';
import { connectModel } from '../providers/connect.js';
import { MeteredModel } from '../providers/metered.js';
import { SCRIPTED_MODELS, scriptedModel } from '../scripted/models.js';
import type { AgentModel, JudgeSetup } from './sample.js';
import { named } from './select.js';
import type { ModelSettings, Settings } from './settings.js';

interface ModelChoice {
  model: string | Model;
  baseUrl?: string;
  price?: Price;
}

export const nameOf = (model: string | Model): string => (typeof model === 'string' ? model : model.name);

export function isScripted(model: string | Model): model is `scripted/${string}` {
  return typeof model === 'string' && model.startsWith('scripted/');
}

function noScript(model: string): WeirError {
  return new WeirError('lab.model', `${model} has no script for this work`, 'Use a real model.');
}

export async function meteredModel(
  choice: ModelChoice,
  settings: ModelSettings,
  budget: Budget,
): Promise<MeteredModel> {
  const { model, baseUrl, price } = choice;
  if (isScripted(model)) throw noScript(model);
  const { providerOptions } = settings;
  const connected = typeof model === 'string' ? await connectModel(model, { baseUrl, providerOptions }) : model;
  return new MeteredModel(connected, settings, budget, await pricingOf(connected.name, price));
}

/** The agents' server and price carry over only to a judge at the same provider, which has the same key. */
export async function judgeSetup(
  judge: string | Model,
  agents: (string | Model)[],
  settings: Settings,
  budget: Budget,
  home: string | undefined,
): Promise<JudgeSetup> {
  const provider = `${nameOf(judge).split('/')[0]}/`;
  const baseUrl = agents.some((model) => nameOf(model).startsWith(provider)) ? settings.baseUrl : undefined;
  const price = agents.some((model) => nameOf(model) === nameOf(judge)) ? settings.price : undefined;
  const choice = { model: judge, baseUrl: settings.judgeBaseUrl ?? baseUrl, price: settings.judgePrice ?? price };
  const cache = settings.judgeCache ?? join(weirHome(home), 'judge-cache');
  return { model: await meteredModel(choice, settings, budget), votes: settings.judgeVotes, cache };
}

export async function agentModel(
  choice: ModelChoice,
  settings: ModelSettings,
  budget: Budget,
  cases: Case[],
): Promise<AgentModel> {
  const { model } = choice;
  if (!isScripted(model)) {
    const metered = await meteredModel(choice, settings, budget);
    return (history) => metered.recording(history);
  }
  named('model', SCRIPTED_MODELS, [model], (name) => [`scripted/${name}`]);
  if (model !== 'scripted/idle' && cases.some(({ script }) => !script)) throw noScript(model);
  return (_, sample) => scriptedModel(model.slice('scripted/'.length), sample.case, sample.variant);
}
