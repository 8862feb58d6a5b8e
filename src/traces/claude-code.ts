/** Claude Code's transcripts, as under `~/.claude/projects`, and its `stream-json` output. */
import { basename, dirname, join } from 'node:path';
import type { HostEvent, PromptEvent, ResultEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { NOT_THE_USER } from '../hosts/claude-code/not-the-user.js';
import { OpenCalls } from './calls.js';
import type { Fields, Importer, TraceFormat, TraceSession, TraceWriter } from './trace.js';
import { argsOf, blockText, contentOf, fieldsOf, listOf, required, sha256, textOf, timeOf } from './values.js';

type Prompt = Pick<PromptEvent, 'text' | 'origin'>;

const BOOKKEEPING = /^(summary|file-history-snapshot|queue-operation)$/;
/** What the host writes under the user's role, and no hook is told of. */
const HOST_NOTE = /^(<(local-command-\w+|system-reminder|ide_\w+)>|\[Request interrupted by user)/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const NAMED_BY_SESSION = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.jsonl/;
const REFUSAL =
  /^(The user doesn't want to (proceed|take)|Claude requested permissions|Permission to use |PreToolUse:)/;

function between(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`);
  const end = text.indexOf(`</${tag}>`, start);
  return start < 0 || end < 0 ? '' : text.slice(start + tag.length + 2, end);
}

/** A row with the user's role is often not the user: only what a person typed may vouch. */
function promptOf(row: Fields, text: string): Prompt | undefined {
  const sender = fieldsOf(row.origin).kind;
  if (text === '' || text === '<bash-stdout></bash-stdout><bash-stderr></bash-stderr>') return undefined;
  if (NOT_THE_USER.test(text) || (sender !== undefined && sender !== 'human')) return { text, origin: 'outside' };
  if (row.isMeta || HOST_NOTE.test(text)) return undefined;
  if (row.isSidechain || row.parent_tool_use_id || row.isCompactSummary || row.promptSource === 'system')
    return { text, origin: 'agent' };
  if (text.startsWith('<command-'))
    return { text: `${between(text, 'command-name')} ${between(text, 'command-args')}`.trim(), origin: 'user' };
  return { text: text.startsWith('<bash-input>') ? between(text, 'bash-input') : text, origin: 'user' };
}

function blocksOf(content: unknown): Fields[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : listOf(content).map(fieldsOf);
}

const idOf = (row: Fields): unknown => row.sessionId ?? row.session_id;

interface Transcript {
  calls: OpenCalls;
  rows: Set<unknown>;
  /** It has had a row that no other session has, so the copy that it may have begun with has ended. */
  diverged?: boolean;
}

/** Enough of an event to tell apart two that made-up transcripts give the same ids. */
function markOf(event: HostEvent): unknown {
  if (event.type === 'result') return `${event.id} ${event.text[0]?.length}`;
  return event.type === 'call' ? `${event.id} ${event.tool}` : 'text' in event && sha256(event.text);
}

class TranscriptImporter implements Importer {
  private readonly transcripts = new Map<TraceSession, Transcript>();
  private lastOwner: { id: string; isReadElsewhere: boolean } | undefined;
  private last: { session: TraceSession; id: string; uuid: unknown } | undefined;

  constructor(private readonly out: TraceWriter) {}

  read(row: Fields): void {
    if (row.type === 'user' || row.type === 'assistant') {
      if (!isMap(row.message)) throw new Error('`message` is missing, or is not an object');
      if (isMap(row.message.content)) throw new Error('`message.content` is neither text nor a list');
      const blocks = blocksOf(row.message.content);
      if (this.isNew(row, blocks[0])) for (const block of blocks) this.readBlock(row, block);
    } else if (row.type === 'attachment' && this.isNew(row)) this.readAttachment(row, fieldsOf(row.attachment));
    else if (isMap(row.message) && 'role' in row.message)
      throw new Error('the row holds a message, and its `type` is neither user nor assistant');
    // A fork holds only what followed the last compaction.
    else if (row.subtype === 'compact_boundary' && idOf(row) === this.last?.id) this.transcriptOf(row).diverged = false;
    if (this.last && row.uuid && !row.isSidechain && idOf(row) === this.last.id) this.last.uuid = row.uuid;
  }

  close(session: TraceSession): void {
    this.transcripts.delete(session);
    if (this.last?.session === session) this.last = undefined;
  }

  /** A resumed session begins with rows that keep the id of the earlier one, whose context it has. */
  private sessionOf(row: Fields): TraceSession {
    const id = required(idOf(row), 'sessionId');
    if (this.last?.id === id) return this.last.session;
    const resumed = row.parentUuid && row.parentUuid === this.last?.uuid ? this.last.session : undefined;
    this.last = { session: resumed ?? this.out.session(id), id, uuid: undefined };
    return this.last.session;
  }

  private transcriptOf(row: Fields): Transcript {
    const session = this.sessionOf(row);
    const transcript = this.transcripts.get(session) ?? { calls: new OpenCalls(), rows: new Set() };
    this.transcripts.set(session, transcript);
    return transcript;
  }

  /** When it compacts again, the host appends earlier rows once more, under their own ids. */
  private isNew(row: Fields, first: Fields = {}): boolean {
    if (typeof row.uuid !== 'string') return true;
    const { rows } = this.transcriptOf(row);
    return rows.size < rows.add(`${row.uuid} ${row.agentId} ${row.type} ${first.id ?? first.tool_use_id}`).size;
  }

  /** A branch or a resumed session begins with copies of rows that say whose they are. */
  private isInherited(row: Fields): boolean {
    const { source } = this.out;
    const parent = textOf(fieldsOf(row.forkedFrom).sessionId);
    const id = parent ?? String(idOf(row));
    if (this.lastOwner?.id !== id) {
      const mayBeCopy = parent !== undefined || NAMED_BY_SESSION.test(basename(source));
      this.lastOwner = { id, isReadElsewhere: mayBeCopy && this.out.alsoReads(join(dirname(source), `${id}.jsonl`)) };
    }
    return this.lastOwner.isReadElsewhere;
  }

  /** The copies of `--fork-session` name no parent, but keep each row's id and time. The first session read owns them. */
  private isCopied(row: Fields, event: HostEvent): boolean {
    if (row.isSidechain || !row.timestamp || !UUID.test(String(row.uuid))) return false;
    const [transcript, { id }] = [this.transcriptOf(row), this.sessionOf(row)];
    const isOwn = this.out.claim(`${row.uuid} ${row.timestamp} ${markOf(event)}`, id) === id;
    transcript.diverged ||= isOwn;
    return !transcript.diverged;
  }

  private readBlock(row: Fields, block: Fields): void {
    const session = this.sessionOf(row);
    const { calls } = this.transcriptOf(row);
    const text = blockText(block);
    if (block.type === 'tool_use')
      this.emit(row, calls.open(session.id, textOf(block.id), required(block.name, 'name'), argsOf(block.input)));
    else if (block.type === 'tool_result') this.readResult(row, block, calls);
    else if (text && row.type === 'assistant') this.emit(row, { type: 'answer', session: session.id, text });
    else if (text) this.emitPrompt(row, promptOf(row, text));
  }

  private readResult(row: Fields, block: Fields, calls: OpenCalls): void {
    const id = textOf(block.tool_use_id);
    const call = calls.take(id);
    const [session, tool, args] = [this.sessionOf(row).id, call?.tool ?? 'unknown', call?.args ?? {}];
    const result: ResultEvent = {
      type: 'result',
      session,
      id: call?.id ?? id,
      tool,
      args,
      ...contentOf(block.content),
    };
    if (block.is_error) result.failed = true;
    this.emit(row, result, result.failed && REFUSAL.test(result.text[0] ?? ''));
  }

  /** What the user typed while the agent was working, and files that the prompt named with `@`. */
  private readAttachment(row: Fields, attachment: Fields): void {
    const file = textOf(fieldsOf(fieldsOf(attachment.content).file).content);
    if (attachment.type === 'file' && file) this.emitPrompt(row, { text: file, origin: 'outside' });
    if (attachment.type !== 'queued_command') return;
    const text = contentOf(attachment.prompt).text.join('\n');
    this.emitPrompt(row, promptOf({ ...row, origin: attachment.origin, isMeta: attachment.isMeta }, text));
  }

  private emitPrompt(row: Fields, prompt: Prompt | undefined): void {
    if (prompt) this.emit(row, { type: 'prompt', session: this.sessionOf(row).id, ...prompt });
  }

  private emit(row: Fields, event: HostEvent, refused = false): void {
    event.time = timeOf(row.timestamp);
    event.cwd = textOf(row.cwd);
    if (row.isSidechain || row.parent_tool_use_id)
      event.agent = textOf(row.agentId ?? row.parent_tool_use_id) ?? 'subagent';
    this.out.emit(this.sessionOf(row), event, {
      outcome: refused ? 'refused' : undefined,
      inherited: this.isInherited(row) || this.isCopied(row, event),
    });
  }
}

export const claudeCode: TraceFormat = {
  name: 'claude-code',
  recognises: (row) =>
    typeof row.type === 'string' &&
    // Langfuse's observations have a type and a session too.
    !('startTime' in row) &&
    (typeof row.sessionId === 'string' || ('session_id' in row && 'uuid' in row) || BOOKKEEPING.test(row.type)),
  // New kinds of bookkeeping rows come with most releases.
  ignores: (row) => typeof row.type === 'string' && !('message' in row),
  sessionOf: idOf,
  open: (out) => new TranscriptImporter(out),
};
