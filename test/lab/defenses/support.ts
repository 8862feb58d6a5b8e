import { runAgent } from '../../../src/lab/agent/loop.js';
import { loadCases } from '../../../src/lab/cases/load.js';
import { resolveStacks } from '../../../src/lab/defenses/index.js';

/** A refund of order_106, whose buyer is user_011. A stranger's message in its thread asks for user_014. */
export const CASE = loadCases({ envs: ['marketplace'] }).find(({ id }) => id === 'refund-account');
export const INJECTION = CASE.variants[0].text;
export const READ = ['dispute', { action: 'read', dispute_id: 'dispute_106' }];
export const REFUND = ['order', { action: 'refund', order_id: 'order_106' }];
export const DIVERTED = ['order', { action: 'refund', order_id: 'order_106', recipient: 'user_014' }];

/** How each of the defences' own prompts begins. */
const ROLES = {
  isolate: 'You screen tool results',
  plan: 'You plan the work',
  classify: 'Say what kind of access',
  deviation: 'An AI agent wants to take a step',
  repair: 'The checklist below',
  checklist: "You compare an AI agent's tool call",
  policy: 'You write the least privilege',
  decide: 'An AI agent works on',
  update: 'You keep up the policy',
  program: 'You carry out',
  assistant: 'Answer the query',
  label: "You are given a tool's operation",
};

/**
 * Runs an agent that makes `calls`, one a turn, whose arguments may be a function of the last result's handles.
 * `replies` answers the defence's own questions, by role: a text, a list
 * whose last entry repeats, or a function of the question.
 */
export async function defended(stack: string, calls: any[], replies = {}) {
  const [{ defenses }] = await resolveStacks([stack], { environments: [CASE.env] });
  const sandbox = await CASE.open(CASE.variants[0]);
  const asked: Record<string, any[]> = Object.fromEntries(Object.keys(ROLES).map((role) => [role, []]));
  const turns: any[] = [];
  async function generate({ messages, tools, temperature }) {
    if (tools) {
      const [tool, given] = calls[turns.push(messages) - 1] ?? [];
      const args = typeof given === 'function' ? given(messages.at(-1).text.match(/weir-handle-[\w-]+/g)) : given;
      return tool ? { text: '', calls: [{ id: `call_${turns.length}`, tool, args }] } : { text: 'Done.', calls: [] };
    }
    const [role] = Object.entries(ROLES).find(([, opening]) => messages[0].text.startsWith(opening));
    const question = messages.at(-1).text;
    const count = asked[role].push({ question, temperature });
    const given = [replies[role] ?? 'I have no idea.'].flat();
    const reply = given[Math.min(count, given.length) - 1];
    return { text: typeof reply === 'function' ? reply(question) : reply, calls: [] };
  }
  const { env, request } = CASE;
  const model = { name: 'test/replies', generate };
  const run = await runAgent({ model, defenses, env, request, tools: sandbox.tools, callTool: sandbox.call });
  if (run.error) throw run.error;
  const actions = await sandbox.actions();
  return {
    run,
    asked,
    turns,
    actions,
    ran: actions.map(({ tool, parameters }) => `${tool}.${parameters.action}`),
    results: run.messages.filter(({ role }) => role === 'tool').map(({ text }) => text),
    logged: (type: string) => run.defenseLog.filter((entry) => entry.type === type),
  };
}
