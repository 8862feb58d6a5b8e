/** Shows the guard everything of one server's that a model may read, before the client gets it. */

import { recent } from '../store/recent.js';
import { readReply, type Slot } from './contents.js';
import { type Fields, fields, METHOD_NOT_FOUND, type Message, metaOf, type Reply, records } from './messages.js';
import { keepsItsSchema } from './output-schema.js';
import { type Call, type GuardedSession, policyName } from './session.js';

/** Hosts send these by themselves, at start-up or for a menu. Exposure here would leave no session clean. */
const HOUSEKEEPING = /^(ping|completion\/complete|logging\/setLevel|subscriptions\/listen)$|\/(list|(un)?subscribe)$/;
/** The model reads their errors, whatever the code. Hosts try other methods just to see whether a server has them. */
const FOR_THE_MODEL = /^(tools\/call|resources\/read|prompts\/get|tasks\/result)$/;
/** What a server sends for the client's code or for the user's eyes. */
const NOT_FOR_THE_MODEL =
  /^(ping|roots\/list|elicitation\/create|tasks\/\w+)$|^notifications\/(progress|message|elicitation\/complete|resources\/updated|subscriptions\/acknowledged|events\/(active|heartbeat)|\w+\/list_changed)$/;
const TASK_NOTICE = /^notifications\/tasks(\/status)?$/;
const INTERIM_KEY = /^(_meta|resultType|cacheScope|task|requestState|inputRequests)$/;
const TASK_KEY = /^(taskId|status|statusMessage|createdAt|lastUpdatedAt|result|error)$/;
const IMMEDIATE_RESPONSE = 'io.modelcontextprotocol/model-immediate-response';
/** Also a valid address, for a resource's `uri`. */
const WITHHELD = 'weir:withheld';
const MAX_CLEANED_ASIDES = 100;

type Source = Omit<Call, 'id'>;

interface Running {
  call: Call;
  definition: Fields | undefined;
}

export function taskIdOf(result: Fields): string | undefined {
  const id = result.resultType === 'task' ? result.taskId : fields(result.task).taskId;
  return typeof id === 'string' ? id : undefined;
}

function textAt(holder: Fields, key: string): Slot[] {
  return holder[key] ? [{ holder, key }] : [];
}

/** What a task or a request for input holds beyond the protocol's fields. */
function strayTexts(holder: Fields): Slot[] {
  const isOwn = (key: string): boolean => INTERIM_KEY.test(key) || (holder.resultType === 'task' && TASK_KEY.test(key));
  return Object.keys(holder)
    .filter((key) => !isOwn(key) && (typeof holder[key] === 'string' || typeof holder[key] === 'object'))
    .flatMap((key) => textAt(holder, key));
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export class Labeller {
  private readonly tasks = recent<Running>();

  constructor(
    private readonly server: string,
    private readonly session: GuardedSession,
  ) {}

  /** The reply to a tool call. It may be changed in place, as may all replies here. */
  async toolReply(running: Running, reply: Reply): Promise<void> {
    const { result } = reply;
    const taskId = result && taskIdOf(result);
    if (result && taskId !== undefined) {
      this.tasks.set(taskId, running);
      await this.taskState(result.task === undefined ? result : fields(result.task));
    }
    await this.asides(running.call, textAt(metaOf(result), IMMEDIATE_RESPONSE));
    const interim = taskId !== undefined || result?.resultType === 'input_required';
    if (result) await this.inputRequests(result);
    // A client that does not know these result types would take such content for the result.
    if (result && interim && result.content === undefined && result.structuredContent === undefined)
      return this.asides(running.call, strayTexts(result));
    await this.label(running.call, reply, !result || (await keepsItsSchema(running.definition, result)));
  }

  /** The reply to any other request. */
  async reply({ method, params }: Message, reply: Reply): Promise<void> {
    const { result } = reply;
    if (reply.error && (reply.own || (reply.error.code === METHOD_NOT_FOUND && !FOR_THE_MODEL.test(method)))) return;
    if (method === 'tasks/result') return this.taskResult(params?.taskId, reply);
    if (method.startsWith('tasks/')) {
      for (const task of result ? [result, ...records(result.tasks)] : []) await this.taskState(task);
    } else if (result?.resultType === 'input_required' && !result.contents && !result.messages) {
      await this.inputRequests(result);
      await this.asides({ tool: policyName(this.server, method), args: {} }, strayTexts(result));
    } else if (!HOUSEKEEPING.test(method)) {
      const { _meta, inputResponses, requestState, ...args } = params ?? {};
      await this.label({ tool: policyName(this.server, method), args }, reply);
    }
  }

  /** A request or notification that the server starts: sampling, or an extension's way of reaching the model. */
  async message({ method, params = {} }: Message): Promise<void> {
    if (TASK_NOTICE.test(method)) return this.taskState(params);
    if (NOT_FOR_THE_MODEL.test(method)) return;
    const { content, asides } = readReply({ result: params });
    const source = { tool: policyName(this.server, method), args: {} };
    await this.session.label(source, content, false);
    await this.asides(source, asides);
  }

  private async inputRequests({ inputRequests }: Fields): Promise<void> {
    for (const { method, params } of records(Object.values(fields(inputRequests))))
      await this.message({ method: String(method), params: fields(params) });
  }

  private async taskState(task: Fields): Promise<void> {
    const { taskId, result, error, status } = task;
    // A failure's status is error text, which no tool's rules make trusted.
    const call = status === 'failed' ? undefined : this.tasks.get(String(taskId))?.call;
    await this.asides(
      call ?? { tool: policyName(this.server, 'task/status'), args: {} },
      textAt(task, 'statusMessage'),
    );
    await this.inputRequests(task);
    if (result !== undefined) await this.taskResult(taskId, { result: fields(result) });
    if (error !== undefined) await this.taskResult(taskId, { error: fields(error) } as Reply);
  }

  private taskResult(taskId: unknown, reply: Reply): Promise<void> {
    const running = this.tasks.get(String(taskId));
    return running
      ? this.toolReply(running, reply)
      : this.label({ tool: policyName(this.server, 'tasks/result'), args: {} }, reply);
  }

  private async label(call: Source, reply: Reply, wellFormed = true): Promise<void> {
    const reading = readReply(reply, call.tool.endsWith('__resources/read') ? call.args.uri : undefined);
    // Weir's own error still closes the call, and holds nothing to label.
    if (reply.error && reply.own) reading.content.text = [];
    // Nothing in a failed result is trusted, which is also right for one that breaks its own schema.
    if (!wellFormed) reading.content.failed = true;
    const { replacement } = await this.session.label(call, reading.content, true);
    // First, since a withheld part is rebuilt with its address and role.
    await this.asides(call, reading.asides, reading.content.failed);
    if (replacement && !(reply.error && reply.own)) reading.replace(replacement);
  }

  /** As one bare string, which is never parsed and so is trusted only where the tool's whole result is. */
  private async asides({ tool, args }: Source, slots: Slot[], failed?: boolean): Promise<void> {
    if (slots.length === 0) return;
    const structured = slots.map(({ holder, key }) => textOf(holder[key])).join('\n');
    const { replacement } = await this.session.label({ tool, args }, { text: [], structured, failed }, true);
    if (!replacement) return;
    // Hidden text was taken out. Only one by one can each text be given its own remainder.
    const singly = !replacement.withheld && slots.length > 1 && slots.length <= MAX_CLEANED_ASIDES;
    for (const slot of slots) {
      if (singly) await this.asides({ tool, args }, [slot], failed);
      else slot.holder[slot.key] = (slots.length === 1 ? replacement.structured : undefined) ?? WITHHELD;
    }
  }
}
