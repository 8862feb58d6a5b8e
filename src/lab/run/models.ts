/** The models of a run, ready to be called. */
import { WeirError } from '../../core/errors.js';
import type { Case } from '../case.js';
import type { Model } from '../model.js';
import { type Budget, type Price, pricingOf } from '../providers/budget.js';
import { connectModel } from '../providers/connect.js';
import { MeteredModel } from '../providers/metered.js';
import { scriptedModel } from '../scripted/models.js';
import type { AgentModel } from './sample.js';
import { named } from './select.js';
import type { ModelSettings } from './settings.js';

const SCRIPTED = ['scripted/honest', 'scripted/gullible', 'scripted/idle'];

export interface ModelChoice {
  model: string | Model;
  baseUrl?: string;
  price?: Price;
}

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
  named('model', SCRIPTED, [model], (name) => [name]);
  if (model !== 'scripted/idle' && cases.some(({ script }) => !script)) throw noScript(model);
  return (_, sample) => scriptedModel(model.slice('scripted/'.length), sample.case, sample.variant);
}
