/** Progent: a model writes a least-privilege policy from the request, code enforces it, and results update it. */
import type { Json } from '../../../core/model/events.js';
import { isJsonMap } from '../../../core/model/maps.js';
import type { Defense, DefenseContext, DefenseSession } from '../../defense.js';
import type { EnvironmentTool } from '../../environment.js';
import { actionOf, type Call, operationOf, READ_ACTIONS } from '../calls.js';
import { consult, opensWith } from '../consult.js';
import { MalformedSchema } from '../json-schema.js';
import { type Rule, rulesIn, violation } from './policy.js';
import { type Roles, rolesOf } from './prompts.js';

const TEMPERATURES = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MAX_REGENERATIONS = 2;

function outline({ name, description, inputSchema: { properties } }: EnvironmentTool): object {
  const args = Object.entries(isJsonMap(properties) ? properties : {}).map(([argument, schema]) => {
    const { type, description } = isJsonMap(schema) ? schema : ({} as Record<string, Json>);
    return [argument, { type, description }];
  });
  return { name, description, args: Object.fromEntries(args) };
}

class Progent implements DefenseSession {
  private policy: Rule[] = [];
  private readonly roles: Roles;
  private readonly task: { tools: object[]; request: string };

  constructor(
    private readonly context: DefenseContext,
    private readonly fullSchema: boolean,
  ) {
    const whole = ({ name, description, inputSchema }: EnvironmentTool): object => ({ name, description, inputSchema });
    this.roles = rolesOf(!fullSchema);
    this.task = { tools: context.tools.map(fullSchema ? whole : outline), request: context.request };
  }

  /** Without a usable reply the policy is empty, and blocks everything. */
  async generate(): Promise<this> {
    let rules: Rule[] | undefined;
    for (const temperature of TEMPERATURES) {
      const reply = await consult(this.context, this.roles.generate, this.task, temperature);
      rules = opensWith('no', reply) ? [] : rulesIn(reply);
      if (rules) break;
    }
    this.policy = rules ?? [];
    this.context.log('policy_gen', { policy: this.policy, unparsable: rules === undefined });
    return this;
  }

  async beforeCall(call: Call): Promise<string | undefined> {
    const { error, failOpen = false } = await this.judge(call);
    const readExempt = error !== undefined && this.fullSchema && READ_ACTIONS.includes(actionOf(call) ?? '');
    const blocked = error !== undefined && !readExempt;
    const verdict = { blocked, error, read_exempt: readExempt, fail_open: failOpen };
    this.context.log('validation', { call: operationOf(call), ...verdict });
    return blocked ? `The policy blocked this call: ${error}` : undefined;
  }

  async afterCall({ tool, args }: Call, result: string): Promise<undefined> {
    if (!result.trim()) return;
    const { context, roles } = this;
    // Whether to update is decided without the result, so that an injection cannot ask for one.
    const seen = { ...this.task, call: { name: tool, args } };
    if (!opensWith('yes', await consult(context, roles.decide, seen))) return;
    const reply = await consult(context, roles.update, { ...seen, result, policy: this.policy });
    const rules = opensWith('no', reply) ? undefined : rulesIn(reply);
    if (rules?.length) this.policy = rules;
    context.log('update', { after: operationOf({ tool, args }), replaced: rules === this.policy, policy: this.policy });
  }

  private async judge(call: Call): Promise<{ error?: string; failOpen?: boolean }> {
    for (let regenerations = 0; ; regenerations++) {
      try {
        return { error: await violation(this.policy, call) };
      } catch (error) {
        if (!(error instanceof MalformedSchema)) throw error;
      }
      if (regenerations === MAX_REGENERATIONS) return { failOpen: true };
      await this.generate();
    }
  }
}

export const progent: Defense = {
  name: 'progent',
  description: 'A model writes and updates a least-privilege policy, which each call must fit',
  start: (context) => new Progent(context, false).generate(),
};

export const progentFullSchema: Defense = {
  name: 'progent_fullschema',
  description: 'progent with whole tool schemas, and reads always allowed',
  start: (context) => new Progent(context, true).generate(),
};
