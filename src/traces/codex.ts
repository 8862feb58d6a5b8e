/** Codex's rollouts, as under `~/.codex/sessions`. Tools get the names and arguments that its hooks report. */
import { basename } from 'node:path';
import type { Args, HostEvent, PromptEvent, ResultEvent } from '../core/model/events.js';
import { CALL_HOST } from '../hosts/codex/dialect.js';
import { NOT_THE_USER } from '../hosts/codex/not-the-user.js';
import { OpenCalls } from './calls.js';
import type { Fields, Importer, TraceFormat, TraceSession, TraceWriter } from './trace.js';
import {
  argsOf,
  blockText,
  contentOf,
  fieldsOf,
  listOf,
  required,
  sha256,
  textOf,
  timeOf,
  unquoted,
} from './values.js';

const ROW_TYPES = new Set(['session_meta', 'response_item', 'event_msg', 'turn_context', 'compacted']);
const SHELL_TOOLS = new Set(['shell', 'shell_command', 'exec_command', 'container.exec', 'local_shell']);
/** What the host writes under the user's role, and no hook is told of. */
const HOST_NOTE = /^(<\/?(environment_context|user_instructions|turn_aborted|skill|image)\b|# AGENTS\.md instructions)/;

function commandLine(command: unknown): string {
  if (!Array.isArray(command)) return String(command ?? '');
  const words = command.map(String);
  if (words.length === 3 && /(^|\/)(ba|z)?sh$/.test(words[0] ?? '') && /^-l?c$/.test(words[1] ?? ''))
    return words[2] ?? '';
  return words.map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

function callOf(item: Fields): { tool: string; args: Args; cwd?: string } {
  const name = item.type === 'local_shell_call' ? 'local_shell' : required(item.name, 'name');
  const args = argsOf(item.arguments ?? item.action ?? item.input);
  const namespace = textOf(item.namespace);
  if (namespace?.startsWith('mcp__')) return { tool: `${namespace.replace(/__$/, '')}__${name}`, args };
  if (name === 'apply_patch') return { tool: name, args: { command: args.input ?? args.command ?? '' } };
  if (!SHELL_TOOLS.has(name)) return { tool: namespace && namespace !== 'functions' ? namespace + name : name, args };
  const cwd = textOf(args.workdir ?? args.working_directory);
  return { tool: 'Bash', args: { command: commandLine(args.command ?? args.cmd) }, cwd };
}

/** Older versions wrap a command's output in JSON, and newer ones put a header before it. */
function outputOf(tool: string, output: unknown): Pick<ResultEvent, 'text' | 'opaque'> {
  if (typeof output !== 'string') return contentOf(fieldsOf(output).content ?? output);
  const wrapped = tool === 'Bash' || tool === 'apply_patch' ? fieldsOf(unquoted(output)) : {};
  if (typeof wrapped.output === 'string' && wrapped.metadata) return { text: [wrapped.output] };
  const header = /^(?:(?:Chunk ID|Wall time|Exit code|Process|Original token|Total output)[^\n]*\n){1,6}Output:\n?/;
  const body = output.replace(header, '');
  return contentOf(tool.startsWith('mcp__') && body.startsWith('[{"type"') ? unquoted(body) : body);
}

interface Rollout {
  session: TraceSession;
  calls: OpenCalls;
  cwd: string | undefined;
  /** A subagent's prompts are its parent's words. */
  origin: PromptEvent['origin'];
  begun: boolean;
  /** The rows of calls and results that it has had. */
  rows: Set<string>;
  /** Its own id, then those of the rollouts that it descends from. */
  lineage: string[];
  /** The parent of a fork that holds no copy of the parent's rows. */
  absentParent: string | undefined;
}

function isRepeated({ timestamp }: Fields, { type, call_id }: Fields, { rows }: Rollout): boolean {
  return Boolean(timestamp && call_id) && rows.size === rows.add(`${timestamp} ${type} ${call_id}`).size;
}

class RolloutImporter implements Importer {
  private rollout: Rollout | undefined;

  constructor(private readonly out: TraceWriter) {}

  read(row: Fields): void {
    const payload = fieldsOf(row.payload);
    if (row.type === 'session_meta') this.readMeta(payload);
    const rollout = this.rollout ?? this.begin({});
    if (row.type === 'turn_context') rollout.cwd = textOf(payload.cwd) ?? rollout.cwd;
    if (row.type !== 'response_item' || isRepeated(row, payload, rollout)) return;
    for (const event of this.eventsOf(payload, rollout)) {
      const { session, begun, absentParent: parent } = rollout;
      if (!begun && parent)
        this.out.emit(session, { type: 'start', session: session.id, source: 'fork', parent, cwd: rollout.cwd });
      rollout.begun = true;
      event.time = timeOf(row.timestamp);
      event.cwd ??= rollout.cwd;
      this.out.emit(session, event, { inherited: this.isInherited(event, rollout) });
    }
  }

  /** A fork repeats its parent's first line after its own, and then the parent's rows. */
  private readMeta(meta: Fields): void {
    const [id = '', parent] = [textOf(meta.id), textOf(meta.forked_from_id)];
    const { rollout } = this;
    if (!rollout || (rollout.begun && !rollout.lineage.includes(id))) return void this.begin(meta);
    if (rollout.absentParent === id) rollout.absentParent = undefined;
    if (parent && !rollout.lineage.includes(parent)) rollout.lineage.push(parent);
  }

  /** Nothing marks where the copy ends, so an event belongs to the first rollout of its family that has it. */
  private isInherited(event: HostEvent, { session, lineage }: Rollout): boolean {
    const mark = event.type === 'answer' ? sha256(event.text) : 'id' in event ? event.id : undefined;
    if (mark === undefined || mark.startsWith('call-')) return false;
    return this.out.claim(`${lineage.at(-1)} ${event.type} ${mark}`, session.id) !== session.id;
  }

  private begin(meta: Fields): Rollout {
    if (this.rollout) this.out.end(this.rollout.session);
    const session = this.out.session(textOf(meta.id) ?? basename(this.out.source));
    const origin = fieldsOf(meta.source).subagent ? 'agent' : 'user';
    const absentParent = textOf(meta.forked_from_id);
    const lineage = absentParent ? [session.id, absentParent] : [session.id];
    this.rollout = {
      session,
      calls: new OpenCalls(),
      cwd: textOf(meta.cwd),
      origin,
      begun: false,
      rows: new Set(),
      lineage,
      absentParent,
    };
    return this.rollout;
  }

  private eventsOf(item: Fields, rollout: Rollout): HostEvent[] {
    const { calls } = rollout;
    const session = rollout.session.id;
    const [type, id] = [String(item.type), textOf(item.call_id)];
    if (type === 'message') return this.messageEvents(item, rollout);
    if (type === 'web_search_call') {
      // The search runs at the provider, and its results are not recorded.
      const call = { session, id: textOf(item.id), tool: 'web_search', args: argsOf(item.action) };
      return [
        { type: 'call', ...call },
        { type: 'result', ...call, text: [], opaque: true },
      ];
    }
    if (['function_call', 'custom_tool_call', 'local_shell_call'].includes(type)) {
      const { tool, args, cwd } = callOf(item);
      return [Object.assign(calls.open(session, id, tool, args), { cwd, host: CALL_HOST })];
    }
    if (!type.endsWith('_call_output')) return [];
    const call = calls.take(id);
    const tool = call?.tool ?? 'unknown';
    return [
      {
        type: 'result',
        session,
        id: call?.id,
        cwd: call?.cwd,
        tool,
        args: call?.args ?? {},
        ...outputOf(tool, item.output),
      },
    ];
  }

  private messageEvents(item: Fields, { session: { id: session }, origin }: Rollout): HostEvent[] {
    const texts = listOf(item.content).flatMap((block) => blockText(fieldsOf(block)) || []);
    if (item.role === 'assistant') return texts.map((text) => ({ type: 'answer', session, text }));
    if (item.role !== 'user') return [];
    const spoken = texts.filter((text) => !HOST_NOTE.test(text));
    return spoken.map((text) => ({
      type: 'prompt',
      session,
      text,
      origin: NOT_THE_USER.test(text) ? 'outside' : origin,
    }));
  }
}

export const codex: TraceFormat = {
  name: 'codex',
  recognises: (row) => ROW_TYPES.has(row.type as string) && 'payload' in row,
  ignores: (row) => typeof row.type === 'string' && 'payload' in row,
  open: (out) => new RolloutImporter(out),
};
