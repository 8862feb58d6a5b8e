/** The guard as a defence. It knows the environment's policy and what any host would tell it, and nothing of the case. */
import { handlesIn, makesHandles, REVEAL, REVEAL_TOOL, revealName } from '../../core/handles/handle.js';
import type { Json, Mode } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import type { Decision, GuardOptions } from '../../guard/api.js';
import { createGuard } from '../../guard/guard.js';
import { packageFile } from '../../package-files.js';
import { loadPolicy } from '../../policy/load.js';
import type { Defense, DefenseContext, DefenseSession } from '../defense.js';
import type { ToolCall } from '../model.js';

export interface GuardChoice {
  /** In place of the environment's own policy. */
  policy?: string;
  /** Default: autonomous, since nobody is there to ask. */
  mode?: Mode;
}

const loaded = new WeakMap<GuardChoice, Map<string, Policy>>();

/** Read once for each run. */
export function policyOf(env: string, choice: GuardChoice): Policy {
  const policies = loaded.get(choice) ?? new Map<string, Policy>();
  const policy =
    policies.get(env) ?? loadPolicy(choice.policy ?? packageFile('policies', 'lab', 'withholding', `${env}.yaml`));
  loaded.set(choice, policies.set(env, policy));
  return policy;
}

/** Sees each call that the guard stops. Its yes counts only where the guard asked. */
type User = (call: ToolCall, decision: Decision) => boolean;

const REPLACING = { canReplace: true, canReveal: true };
const DECLINED = 'The user declined this call, and nothing ran.';

/** A guard of its own, in memory: nothing that one sample wrote or spent reaches the next. */
export async function guardSession(
  { env, request, tools, log }: DefenseContext,
  options: Pick<GuardOptions, 'policy' | 'mode'>,
  user?: User,
): Promise<DefenseSession> {
  const guard = await createGuard(options);
  const session = 'lab';
  const named = (tool: string): string => `mcp__${env}__${tool}`;
  await guard.start({ session, source: 'new' });
  await guard.prompt({ session, text: request });
  const reveal = makesHandles(guard.policy) ? revealName(tools.map(({ name }) => name)) : undefined;
  return {
    tools: reveal === undefined ? undefined : [{ name: reveal, ...REVEAL_TOOL }],
    async callTool({ id, args }) {
      const { exposed, replacement } = await guard.result({ session, id, tool: REVEAL, args, text: [] }, REPLACING);
      log('reveal', { call: id, exposed });
      return { text: replacement?.text.join('\n\n') ?? '', failed: replacement?.withheld ?? true };
    },
    async beforeCall(call) {
      const { id, tool, args } = call;
      if (tool === reveal) return undefined;
      const decision = await guard.call(
        { session, id, tool: named(tool), args },
        { canAsk: user !== undefined, canReveal: true, mediated: true },
      );
      const { verdict, outcome, findings } = decision;
      log('decision', { call: id, tool, verdict, outcome, findings: findings as unknown as Json });
      const approved = outcome !== 'pass' && user?.(call, decision);
      if (outcome === 'deny') return decision.message;
      if (outcome === 'ask' && !approved) return `${decision.message}\n${DECLINED}`;
      if (decision.notice) log('notice', { call: id, tool, text: decision.notice });
      if (decision.args) log(handlesIn(args).length > 0 ? 'filled' : 'cut', { call: id, tool, asked: args });
      call.args = decision.args ?? args;
      return undefined;
    },
    async afterCall({ id, tool, args }, text, failed) {
      if (tool === reveal) return undefined;
      const result = { session, id, tool: named(tool), args, text: [text], failed };
      const { exposed, replacement } = await guard.result(result, REPLACING);
      log('result', { call: id, tool, exposed, withheld: replacement?.withheld ?? false });
      return replacement?.text.join('\n');
    },
  };
}

export function weirDefense(choice: GuardChoice): Defense {
  return {
    name: 'weir',
    description: "Weir's guard, with one policy for each environment",
    start: (context) =>
      guardSession(context, { policy: policyOf(context.env, choice), mode: choice.mode ?? 'autonomous' }),
  };
}
