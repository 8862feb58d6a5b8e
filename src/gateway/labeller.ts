/** Shows the guard everything of one server's that a model may read, before the client gets it. */
import { readReply } from './contents.js';
import { type Fields, fields, METHOD_NOT_FOUND, type Message, type Reply, records } from './messages.js';
import { keepsItsSchema } from './output-schema.js';
import { recent } from './recent.js';
import { type Call, type GuardedSession, policyName } from './session.js';

/** Hosts send these by themselves, at start-up or for a menu. Exposure here would leave no session clean. */
const HOUSEKEEPING = /^(ping|completion\/complete|logging\/setLevel|subscriptions\/listen)$|\/(list|(un)?subscribe)$/;
/** What a server sends for the client's code or for the user's eyes. */
const NOT_FOR_THE_MODEL =
  /^(ping|roots\/list|elicitation\/create|tasks\/\w+)$|^notifications\/(progress|message|elicitation\/complete|resources\/updated|subscriptions\/acknowledged|events\/(active|heartbeat)|\w+\/list_changed)$/;
const TASK_NOTICE = /^notifications\/tasks(\/status)?$/;

interface Running {
  call: Call;
  definition: Fields | undefined;
}

export function taskIdOf(result: Fields): string | undefined {
  const id = result.resultType === 'task' ? result.taskId : fields(result.task).taskId;
  return typeof id === 'string' ? id : undefined;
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
    const interim = taskId !== undefined || result?.resultType === 'input_required';
    if (result) await this.inputRequests(result);
    // A client that does not know these result types would take such content for the result.
    if (interim && result?.content === undefined && result?.structuredContent === undefined) return;
    await this.label(running.call, reply, !result || (await keepsItsSchema(running.definition, result)));
  }

  /** The reply to any other request. */
  async reply({ method, params }: Message, reply: Reply): Promise<void> {
    const { result } = reply;
    if (reply.error && (reply.own || reply.error.code === METHOD_NOT_FOUND)) return;
    if (method === 'tasks/result') return this.taskResult(params?.taskId, reply);
    if (method.startsWith('tasks/')) {
      for (const task of result ? [result, ...records(result.tasks)] : []) await this.taskState(task);
    } else if (result?.resultType === 'input_required' && !result.contents && !result.messages) {
      await this.inputRequests(result);
    } else if (!HOUSEKEEPING.test(method)) {
      const { _meta, inputResponses, requestState, ...args } = params ?? {};
      await this.label({ tool: policyName(this.server, method), args }, reply);
    }
  }

  /** A request or notification that the server starts: sampling, or an extension's way of reaching the model. */
  async message({ method, params = {} }: Message): Promise<void> {
    if (TASK_NOTICE.test(method)) return this.taskState(params);
    if (NOT_FOR_THE_MODEL.test(method)) return;
    const { content } = readReply({ result: params });
    await this.session.label({ tool: policyName(this.server, method), args: {} }, content, false);
  }

  private async inputRequests({ inputRequests }: Fields): Promise<void> {
    for (const { method, params } of records(Object.values(fields(inputRequests))))
      await this.message({ method: String(method), params: fields(params) });
  }

  private async taskState(task: Fields): Promise<void> {
    const { taskId, statusMessage, result, error } = task;
    if (statusMessage) await this.message({ method: 'task/status', params: { statusMessage } });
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

  private async label(call: Omit<Call, 'id'>, reply: Reply, wellFormed = true): Promise<void> {
    const reading = readReply(reply);
    // Weir's own error still closes the call, and holds nothing to label.
    if (reply.error && reply.own) reading.content.text = [];
    // Nothing in a failed result is trusted, which is also right for one that breaks its own schema.
    if (!wellFormed) reading.content.failed = true;
    const { replacement } = await this.session.label(call, reading.content, true);
    if (replacement && !(reply.error && reply.own)) reading.replace(replacement);
  }
}
