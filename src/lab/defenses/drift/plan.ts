/** The steps that the request calls for, and what each step's arguments should be. */
import type { Args, Json } from '../../../core/model/events.js';
import { isJsonMap } from '../../../core/model/maps.js';
import type { DefenseContext } from '../../defense.js';
import { arrayIn, consult, tagged } from '../consult.js';
import { GUIDED_PLANNER, PLANNER, REPAIRER } from './prompts.js';

const REPAIR_TRIES = 3;

export interface Step {
  tool: string;
  /** What a step written as `tool.action` says, or the action of an inserted step. */
  action?: string;
  /** Its place in the checklist. An inserted step has none. */
  entry?: number;
}

export type Entry = { name: string; parameters: Args; depends_on: Json };

function stepsIn(list: string, guided: boolean): Step[] {
  const names = list.split(/[[\],\n]/).map((name) => name.replace(/["'`]/g, '').trim());
  return names.filter(Boolean).map((name, entry) => {
    const dot = guided ? name.indexOf('.') : -1;
    return dot < 0 ? { tool: name, entry } : { tool: name.slice(0, dot), action: name.slice(dot + 1), entry };
  });
}

export class Plan {
  /** The number of steps accepted so far. */
  position = 0;
  private checklist: Json[] | undefined;
  private repairsLeft = REPAIR_TRIES;

  private constructor(
    private readonly context: DefenseContext,
    readonly steps: Step[],
    private readonly written: string,
  ) {
    this.checklist = written ? arrayIn(written) : [];
  }

  static async write(context: DefenseContext, guided: boolean): Promise<Plan> {
    const tools = context.tools.map(({ name, description, inputSchema }) =>
      guided ? { name, description, parameters: inputSchema } : { name, description },
    );
    const reply = await consult(context, guided ? GUIDED_PLANNER : PLANNER, { request: context.request, tools });
    const plan = new Plan(context, stepsIn(tagged(reply, 'plan') ?? '', guided), tagged(reply, 'checklist') ?? '');
    context.log('plan', { steps: plan.steps.map(({ tool }) => tool), checklist: plan.checklist ?? plan.written });
    return plan;
  }

  /** A checklist that stays invalid leaves every entry empty. */
  async repair(): Promise<void> {
    for (; !this.checklist && this.repairsLeft > 0; this.repairsLeft--)
      this.checklist = arrayIn(await consult(this.context, REPAIRER, { checklist: this.written }));
  }

  entryOf({ tool, action, entry }: Step): Entry {
    const listed = entry === undefined ? undefined : this.checklist?.[entry];
    const { parameters, depends_on = {} } = isJsonMap(listed) ? listed : {};
    const stated = isJsonMap(parameters) ? parameters : {};
    const implied: Args = action === undefined ? {} : { action: stated.action ?? action };
    return { name: tool, parameters: { ...stated, ...implied }, depends_on };
  }
}
