/** The coding agents' side of their hook protocols, against the built `weir hook`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { scratch, WEIR } from '../support/weir.js';
import { type Open, type Outcome, policyName, type Step } from './host.js';

interface Protocol {
  prompt(text: string): object;
  before: object;
  call(step: Step, id: string, args: object): object;
  verdict(answer): { decision?: string; reason?: string; args?: object };
  /** Nothing, where the host raises no event. */
  after(step: Step): object | undefined;
  replaced(answer): unknown;
  stop(text: string, folder: string): object;
  notice?(answer): string | undefined;
}

const blocks = ({ result = 'done' }: Step) => [{ type: 'text', text: result }];

const claudeCode: Protocol = {
  prompt: (prompt) => ({ hook_event_name: 'UserPromptSubmit', prompt }),
  before: { hook_event_name: 'PreToolUse' },
  call: ({ tool }, id, tool_input) => ({ tool_name: policyName(tool), tool_use_id: id, tool_input }),
  verdict: ({ hookSpecificOutput: said = {} }) => ({
    decision: said.permissionDecision,
    reason: said.permissionDecisionReason,
    args: said.updatedInput,
  }),
  after: (step) =>
    step.error
      ? { hook_event_name: 'PostToolUseFailure', error: step.error }
      : { hook_event_name: 'PostToolUse', tool_response: blocks(step) },
  replaced: (answer) => answer.hookSpecificOutput?.updatedToolOutput,
  stop: (text) => ({ hook_event_name: 'Stop', last_assistant_message: text }),
};

const codex: Protocol = {
  ...claudeCode,
  // Beside new arguments, `allow` lifts nothing.
  verdict(answer) {
    const said = claudeCode.verdict(answer);
    return said.args && said.decision === 'allow' ? { args: said.args } : said;
  },
  after: (step) =>
    step.error ? undefined : { hook_event_name: 'PostToolUse', tool_response: { content: blocks(step) } },
  replaced: (answer) => answer.reason,
};

const gemini: Protocol = {
  prompt: (prompt) => ({ hook_event_name: 'BeforeAgent', prompt }),
  before: { hook_event_name: 'BeforeTool' },
  call: ({ tool }, _, tool_input) => ({
    tool_input,
    tool_name: `mcp_mail_${tool}`,
    mcp_context: { server_name: 'mail', tool_name: tool },
  }),
  verdict: ({ decision, reason, hookSpecificOutput }) => ({ decision, reason, args: hookSpecificOutput?.tool_input }),
  after: ({ result = 'done', error }) => ({
    hook_event_name: 'AfterTool',
    tool_response: error ? { error: { message: error } } : { llmContent: [{ text: result }] },
  }),
  replaced: (answer) => answer.reason,
  stop: (text) => ({ hook_event_name: 'AfterAgent', prompt_response: text }),
};

const copilot: Protocol = {
  prompt: (prompt) => ({ prompt }),
  before: {},
  call: ({ tool }, _, toolArgs) => ({ toolName: `mail-${tool}`, toolArgs }),
  verdict: (said) => ({
    decision: said.permissionDecision,
    reason: said.permissionDecisionReason,
    args: said.modifiedArgs,
  }),
  after: ({ result = 'done', error }) =>
    error ? { error } : { toolResult: { resultType: 'success', textResultForLlm: result } },
  replaced: (answer) => answer.modifiedResult?.textResultForLlm,
  stop(content, folder) {
    const transcriptPath = join(folder, 'events.jsonl');
    writeFileSync(transcriptPath, `${JSON.stringify({ type: 'assistant.message', data: { content } })}\n`);
    return { stopReason: 'end_turn', transcriptPath };
  },
  notice: (answer) => answer.message,
};

const opencode: Protocol = {
  prompt: (text) => ({ hook_event_name: 'chat.message', parts: [{ text }] }),
  before: { hook_event_name: 'tool.execute.before' },
  call: ({ tool }, id, tool_input) => ({
    tool_name: `mail_${tool}`,
    tool_use_id: id,
    tool_input,
    mcp_servers: ['mail'],
  }),
  verdict: (answer) => answer,
  after: (step) =>
    step.error
      ? { hook_event_name: 'tool.execute.failed', error: step.error }
      : { hook_event_name: 'tool.execute.after', tool_response: { content: blocks(step) } },
  replaced: (answer) => answer.output,
  stop: (text) => ({ hook_event_name: 'session.idle', text }),
  notice: (answer) => answer.notice,
};

const cursor: Protocol = {
  prompt: (prompt) => ({ hook_event_name: 'beforeSubmitPrompt', prompt }),
  before: { hook_event_name: 'beforeMCPExecution' },
  call: ({ tool }, _, args) => ({ mcp_server_name: 'mail', tool_name: tool, tool_input: JSON.stringify(args) }),
  verdict: (answer) => ({ decision: answer.permission, reason: answer.user_message }),
  after: (step) => ({
    hook_event_name: 'afterMCPExecution',
    result_json: JSON.stringify({
      content: blocks({ ...step, result: step.error ?? step.result }),
      isError: Boolean(step.error),
    }),
  }),
  replaced: () => undefined,
  stop: () => ({ hook_event_name: 'stop' }),
};

const vscode: Protocol = {
  ...claudeCode,
  call: ({ tool }, id, tool_input) => ({ tool_name: `mcp_mail_${tool}`, tool_use_id: id, tool_input }),
  after: ({ result = 'done', error }) =>
    error ? undefined : { hook_event_name: 'PostToolUse', tool_response: result },
  stop: () => ({ hook_event_name: 'Stop' }),
};

const PROTOCOLS = { 'claude-code': claudeCode, codex, gemini, copilot, opencode, cursor, vscode };

async function play(protocol: Protocol, send, step: Step): Promise<Outcome> {
  const id = crypto.randomUUID();
  const before = await send({ ...protocol.before, ...protocol.call(step, id, step.args ?? {}) });
  const { decision, reason, args = step.args ?? {} } = protocol.verdict(before);
  // `allow` would skip the host's own permission prompt.
  expect([undefined, 'ask', 'deny']).toContain(decision);
  const asked = decision === 'ask' ? reason : undefined;
  if (decision === 'deny' || (asked && !step.yes)) return { asked, read: reason };
  const after = protocol.after(step);
  const replaced = after && protocol.replaced(await send({ ...protocol.call(step, id, args), ...after }));
  return { asked, ran: args, read: JSON.stringify(replaced ?? step.error ?? step.result) };
}

export function hookHost(host: keyof typeof PROTOCOLS): Open {
  const protocol = PROTOCOLS[host];
  return (home) => {
    const cwd = scratch();
    return async ({ prompt, steps, answer }) => {
      const hook = spawn(process.execPath, [WEIR, 'hook', '--host', host, '--home', home, '--lines'], {
        env: { HOME: cwd },
      });
      const lines = createInterface({ input: hook.stdout })[Symbol.asyncIterator]();
      const send = async (event: object) => {
        hook.stdin.write(`${JSON.stringify({ session_id: 'chat', cwd, ...event })}\n`);
        return JSON.parse((await lines.next()).value);
      };
      try {
        await send(protocol.prompt(prompt));
        const outcomes: Outcome[] = [];
        for (const step of steps) outcomes.push(await play(protocol, send, step));
        const last = await send(protocol.stop(answer, cwd));
        return { outcomes, answer, notices: [protocol.notice?.(last) ?? last.systemMessage ?? []].flat() };
      } finally {
        hook.stdin.end();
        await once(hook, 'exit');
      }
    };
  };
}
