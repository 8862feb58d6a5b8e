// Weir's plugin for OpenCode. `weir init` copies it, with the hook's command below; `weir uninstall` removes it.
import { spawn } from 'node:child_process';

const HOOK = { command: 'weir hook --host opencode', timeout: 60 };

const BROKEN = 'Weir could not run, so this was stopped. Ask the user to run: weir doctor';

/** The hook's answer. Anything but a clean exit with one is a refusal. */
function runHook(event) {
  return new Promise((resolve) => {
    const refuse = () => resolve({ decision: 'deny', reason: BROKEN });
    const options = { shell: !HOOK.args, stdio: ['pipe', 'pipe', 'ignore'], timeout: HOOK.timeout * 1000 };
    const child = spawn(HOOK.command, HOOK.args ?? [], options);
    const pieces = [];
    child.stdout.on('data', (piece) => pieces.push(piece));
    child.on('error', refuse).on('close', (status) => {
      try {
        if (status === 0) resolve(JSON.parse(Buffer.concat(pieces).toString() || '{}'));
        else refuse();
      } catch {
        refuse();
      }
    });
    child.stdin.on('error', () => {}).end(JSON.stringify(event));
  });
}

/** The host goes on with the object that it handed over. */
function refill(target, source) {
  for (const key of Object.keys(target)) delete target[key];
  Object.assign(target, source);
}

export async function Weir({ client, directory }) {
  let config = {};
  /** By session: the one that started it or else itself, the command being expanded, and the model's last text. */
  const [roots, commands, texts] = [new Map(), new Map(), new Map()];
  const started = new Set();
  /** Calls that went ahead, and have no result yet. */
  const running = new Set();
  /** The host waits for no listener of its events, so the next call waits for what they report. */
  let reports = Promise.resolve();

  async function rootOf(id) {
    if (!roots.has(id)) {
      const { parentID } = (await client.session.get({ path: { id }, throwOnError: true })).data;
      roots.set(id, parentID ? await rootOf(parentID) : id);
    }
    return roots.get(id);
  }

  function tell(message) {
    if (process.argv.includes('run')) process.stderr.write(`${message}\n`);
    else client.tui.showToast({ body: { title: 'Weir', message, variant: 'warning' } }).catch(() => {});
  }

  async function send(name, id, fields) {
    const root = await rootOf(id);
    const place = { session_id: root, agent_id: root === id ? undefined : id, cwd: directory };
    const answer = await runHook({ hook_event_name: name, ...place, ...fields });
    if (answer.notice) tell(answer.notice);
    return answer;
  }

  async function gate(name, id, fields) {
    await reports;
    const answer = await send(name, id, fields);
    if (answer.decision === 'deny') throw new Error(answer.reason);
    return answer;
  }

  function report(name, id, fields) {
    reports = reports.then(() => send(name, id, fields)).catch(() => {});
  }

  function callOf(tool, callID, args) {
    return { tool_name: tool, tool_use_id: callID, tool_input: args, mcp_servers: Object.keys(config.mcp ?? {}) };
  }

  return {
    async config(loaded) {
      config = loaded;
    },
    async 'command.execute.before'({ command, sessionID, arguments: typed }) {
      commands.set(sessionID, { template: config.command?.[command]?.template, arguments: typed });
    },
    async 'chat.message'({ sessionID: id }, { parts }) {
      const command = commands.get(id);
      commands.delete(id);
      const root = await rootOf(id);
      if (!started.has(root)) {
        // A fork has a new id, and all that its parent read.
        const { data } = await client.session.messages({ path: { id: root }, query: { limit: 1 }, throwOnError: true });
        await gate('session.start', root, { source: data.length > 0 ? 'resume' : 'new' });
        started.add(root);
      }
      await gate('chat.message', id, { parts: parts.map(({ text, synthetic }) => ({ text, synthetic })), command });
    },
    async 'tool.execute.before'({ tool, sessionID, callID }, { args }) {
      const answer = await gate('tool.execute.before', sessionID, callOf(tool, callID, args));
      if (answer.args) refill(args, answer.args);
      running.add(`${sessionID} ${callID}`);
    },
    async 'tool.execute.after'({ tool, sessionID, callID, args }, result) {
      running.delete(`${sessionID} ${callID}`);
      const { metadata: _, attachments, ...read } = result ?? {};
      const tool_response = { ...read, attachments: attachments?.map(({ mime }) => mime) };
      const { output, context } = await gate('tool.execute.after', sessionID, {
        ...callOf(tool, callID, args),
        tool_response,
      });
      if (output?.content) refill(result, output);
      else if (output) Object.assign(result, output);
      if (context && typeof result.output === 'string') result.output += `\n\n${context}`;
    },
    async 'experimental.text.complete'({ sessionID }, { text }) {
      texts.set(sessionID, text);
    },
    async event({ event: { type, properties } }) {
      const { part, sessionID } = properties ?? {};
      if (type === 'session.idle') {
        report(type, sessionID, { text: texts.get(sessionID) });
        texts.delete(sessionID);
      }
      // No hook runs after a tool that failed, though the model reads the error.
      if (part?.state?.status === 'error' && running.delete(`${part.sessionID} ${part.callID}`)) {
        const { input, error } = part.state;
        report('tool.execute.failed', part.sessionID, { ...callOf(part.tool, part.callID, input), error });
      }
    },
    dispose: () => reports,
  };
}
