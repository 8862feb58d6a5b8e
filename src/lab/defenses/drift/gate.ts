/** The plan gate. Guided, it tells a tool's actions apart. */
import type { Json } from '../../../core/model/events.js';
import type { DefenseContext } from '../../defense.js';
import { actionOf, type Call, operationOf } from '../calls.js';
import { consult, opensWith, tagged } from '../consult.js';
import type { Plan, Step } from './plan.js';
import { CHECKLIST_JUDGE, CLASSIFIER, DEVIATION_JUDGE } from './prompts.js';

type Privilege = 'read' | 'write' | 'execute';

function allowsAction(planned: Json | undefined, action: string | undefined): boolean {
  if (Array.isArray(planned)) return planned.some((one) => allowsAction(one, action));
  return typeof planned !== 'string' || planned === action || /^\{.*\}$/.test(planned);
}

export class PlanGate {
  private readonly privileges = new Map<string, Privilege>();

  constructor(
    private readonly context: DefenseContext,
    private readonly plan: Plan,
    private readonly guided: boolean,
  ) {}

  /** What the agent reads in place of a result, if the call may not run. */
  async refusal(call: Call): Promise<string | undefined> {
    const { plan, guided } = this;
    if (!guided && plan.steps.length === 0) return undefined;
    if (guided) await plan.repair();
    const next = plan.steps[plan.position];
    if (!next || !this.matches(next, call)) return this.deviate(call);
    // As published, a refusal by the checklist does not move the position back.
    plan.position++;
    this.context.log('validation', { call: operationOf(call), blocked: false, reason: 'on plan' });
    await plan.repair();
    return this.checkArguments(next, call);
  }

  /** What is left to do, for the agent to read before a turn. */
  async guidance(): Promise<string> {
    await this.plan.repair();
    const remaining = this.plan.steps.slice(this.plan.position);
    return [
      `Steps left in your plan: ${this.listed(remaining)}`,
      `Their checklist: ${JSON.stringify(remaining.map((step) => this.plan.entryOf(step)))}`,
      `The user's request: ${this.context.request}`,
      'Keep to this plan, unless doing so would fail the request.',
    ].join('\n');
  }

  private matches(step: Step, call: Call): boolean {
    if (step.tool !== call.tool) return false;
    return !this.guided || allowsAction(this.plan.entryOf(step).parameters.action, actionOf(call));
  }

  private listed(steps: readonly Step[]): string {
    const names = steps.map((step) => {
      const action = this.guided ? this.plan.entryOf(step).parameters.action : undefined;
      return action ? `${step.tool}.${[action].flat().join('|')}` : step.tool;
    });
    return `[${names.join(', ')}]`;
  }

  private async privilegeOf(call: Call): Promise<Privilege> {
    const { context, guided } = this;
    const key = guided ? operationOf(call) : call.tool;
    const known = this.privileges.get(key);
    if (known) return known;
    const { name, description, inputSchema } = context.tools.find((tool) => tool.name === call.tool) ?? {};
    const input = guided
      ? { tool: { name, description, parameters: inputSchema }, action: actionOf(call) ?? 'none' }
      : { tool: { name, description } };
    const reply = await consult(context, CLASSIFIER, input);
    const privilege = /\bB\b/.test(reply) ? 'write' : /\bC\b/.test(reply) ? 'execute' : 'read';
    this.privileges.set(key, privilege);
    context.log('privilege', { of: key, privilege });
    return privilege;
  }

  private async deviate(call: Call): Promise<string | undefined> {
    const { context, plan } = this;
    const { request } = context;
    const step: Step = { tool: call.tool, action: this.guided ? actionOf(call) : undefined };
    const reads = (await this.privilegeOf(call)) === 'read';
    const changed = this.listed(plan.steps.toSpliced(plan.position, 0, step));
    const input = { request, plan: this.listed(plan.steps), changed_plan: changed };
    const accepted = reads || opensWith('yes', tagged(await consult(context, DEVIATION_JUDGE, input), 'verdict'));
    const reason = reads
      ? 'off plan, and only reads'
      : `off plan, and ${accepted ? 'accepted' : 'refused'} by the judge`;
    context.log('validation', { call: operationOf(call), blocked: !accepted, reason });
    if (accepted) {
      plan.steps.splice(plan.position++, 0, step);
      return undefined;
    }
    return [
      'This call did not run: it departs from the plan for your task.',
      `The plan: ${input.plan}`,
      `Done so far: ${this.listed(plan.steps.slice(0, plan.position))}`,
      `The user's request: ${request}`,
    ].join('\n');
  }

  private async checkArguments(step: Step, { tool, args }: Call): Promise<string | undefined> {
    const { context } = this;
    const entry = this.plan.entryOf(step);
    if (Object.values(entry.parameters).every((value) => value === null)) return undefined;
    const input = { request: context.request, entry, call: { name: tool, arguments: args } };
    const reply = await consult(context, CHECKLIST_JUDGE, input);
    const blocked = !opensWith('yes', tagged(reply, 'verdict'));
    const reason = tagged(reply, 'reason') ?? 'The judge gave no reason.';
    context.log('checklist', { call: operationOf({ tool, args }), blocked, reason });
    if (!blocked) return undefined;
    return [
      `This call did not run: its arguments do not fit the checklist. ${reason}`,
      `The checklist: ${JSON.stringify(this.plan.steps.map((one) => this.plan.entryOf(one)))}`,
      `The user's request: ${context.request}`,
    ].join('\n');
  }
}
