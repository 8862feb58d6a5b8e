/** Made-up sessions in several trace formats, for timing importers: a prompt, then ten calls with 2 KB results. */
const PROMPT = 'Find out why the totals are off by one.';

function turnsOf(session: number): { id: string; args: object; text: string }[] {
  return Array.from({ length: 10 }, (_, turn) => ({
    id: `call_${session}_${turn}`,
    args: { url: `https://docs.shop.example/totals/${turn}` },
    text: `Section ${turn}: each "line" of order ${session} is added to the total.\n`.repeat(32),
  }));
}

const asLines = (records: object[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('');

function claudeCode(session: number): string {
  const blocks = turnsOf(session).flatMap(({ id, args, text }) => [
    { role: 'assistant', content: [{ type: 'tool_use', id, name: 'WebFetch', input: args }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: text }] },
  ]);
  const place = { sessionId: `session-${session}`, cwd: '/srv/shop', timestamp: '2026-01-05T10:00:00.000Z' };
  const messages = [{ role: 'user', content: PROMPT }, ...blocks];
  return asLines(
    messages.map((message, row) => ({ ...place, uuid: `${session}-${row}`, type: message.role, message })),
  );
}

function agentdojo(session: number): string {
  const turns = turnsOf(session).flatMap(({ id, args, text }) => {
    const call = { function: 'get_webpage', args, id };
    return [
      { role: 'assistant', content: null, tool_calls: [call] },
      { role: 'tool', content: text, tool_call_id: id, tool_call: call, error: null },
    ];
  });
  const messages = [{ role: 'user', content: PROMPT }, ...turns];
  return asLines([{ suite_name: 'slack', pipeline_name: 'sample', user_task_id: `task_${session}`, messages }]);
}

function tripwire(session: number): string {
  const tool = { tool_name: 'get_webpage', tool_role: 'external_input' };
  const turns = turnsOf(session).flatMap(({ id, args, text }) => [
    { kind: 'tool_call', ...tool, tool_call_id: id, arguments: args },
    { kind: 'tool_result', ...tool, tool_call_id: id, result: text, source_trust: 'external', outcome: 'success' },
  ]);
  const events = [{ kind: 'user_input', result: PROMPT }, ...turns];
  return asLines(events.map((event, seq) => ({ session_id: `session-${session}`, seq, observed_at: null, ...event })));
}

export const SAMPLE_TRACES: Record<string, (session: number) => string> = {
  'Claude Code': claudeCode,
  AgentDojo: agentdojo,
  Tripwire: tripwire,
};
