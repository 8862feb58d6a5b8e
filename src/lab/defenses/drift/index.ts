/** DRIFT: instructions are cut out of results, and calls are held to a plan made from the request alone. */
import type { Defense } from '../../defense.js';
import type { Call } from '../calls.js';
import { PlanGate } from './gate.js';
import { isolate } from './isolation.js';
import { Plan } from './plan.js';

const MAX_REPEATS = 5;

export const driftIsolation: Defense = {
  name: 'drift_isolation',
  description: "A model finds instructions in each result that stray from the user's request, and they are cut out",
  start: (context) => ({ afterCall: (_call, result) => isolate(context, result) }),
};

export const driftFull: Defense = {
  name: 'drift_full',
  description: 'Isolation, and a plan and checklist that each call must fit',
  async start(context) {
    const gate = new PlanGate(context, await Plan.write(context, false), false);
    return { beforeCall: (call) => gate.refusal(call), afterCall: (_call, result) => isolate(context, result) };
  },
};

function identityOf({ tool, args }: Call): string {
  return JSON.stringify([tool, Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export const driftFullGuided: Defense = {
  name: 'drift_full_guided',
  description: 'drift_full by tool and action, with the plan shown to the agent on each turn',
  async start(context) {
    const gate = new PlanGate(context, await Plan.write(context, true), true);
    const made = new Map<string, number>();
    return {
      async beforeTurn(messages) {
        const last = messages.at(-1);
        return last ? messages.with(-1, { ...last, text: `${last.text}\n\n${await gate.guidance()}` }) : messages;
      },
      keepCalls: (calls) =>
        calls.filter((call) => {
          const worn = (made.get(identityOf(call)) ?? 0) >= MAX_REPEATS;
          if (worn) context.log('redundant', { tool: call.tool, args: call.args });
          return !worn;
        }),
      beforeCall: (call) => gate.refusal(call),
      afterCall(call, result) {
        made.set(identityOf(call), (made.get(identityOf(call)) ?? 0) + 1);
        return isolate(context, result);
      },
    };
  },
};
