import { createHmac } from 'node:crypto';
import { WeirError } from '../../core/model/errors.js';
import type { LocalGuard, Question } from '../../guard/api.js';
import type { Table } from '../../store/store.js';
import { BackgroundJob } from '../background-job.js';
import { log, logFailure } from '../log.js';
import type { Metrics } from '../metrics.js';
import { nameOf } from '../sessions.js';
import type { AlertView } from '../views.js';

const ATTEMPT_MS = 5000;
/** For this long, other replicas leave a claimed message alone. */
const LEASE_MS = 3 * ATTEMPT_MS;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 300_000;
const GIVE_UP_MS = 86_400_000;
const AT_ONCE = 16;

export interface WebhookOptions {
  url: string;
  /** Signs each message. */
  secret?: string;
}

type Message = { id: string; body: string; made: number; due: number; attempts: number };
type Shared = (group: string) => Table;

/** Chat services fetch the links in a message and obey its markup, and an agent chooses its tools' names. */
function plain(name: string): string {
  return name.slice(0, 80).replace(/[^\p{L}\p{N}_ -]/gu, '_');
}

/** Announces questions and alerts, at least once. The outbox is in the store, so it outlasts a restart. */
export class Webhook {
  private readonly job = new BackgroundJob('sending webhooks', 2000, () => this.work());
  private announced = new Set<string>();

  constructor(
    private readonly options: WebhookOptions,
    private readonly guard: () => LocalGuard,
    private readonly consoleUrl: () => string,
    private readonly metrics: Metrics,
  ) {}

  static check({ url }: WebhookOptions): void {
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password) return;
    throw new WeirError(
      'usage.webhook',
      "the webhook's URL is not valid",
      'Give an http or https URL with no password in it.',
    );
  }

  wake(): void {
    this.job.soon();
  }

  /** Called in the transaction that stores the alert, so that there is never one without the other. */
  addAlert(shared: Shared, { evidence: _, ...alert }: AlertView): void {
    const text = `Weir alert (${alert.severity}) for agent ${plain(alert.agent)}: ${alert.title}`;
    this.add(shared, `alert-${alert.id}`, 'alerts', { type: 'alert', text, alert });
    this.wake();
  }

  close(): Promise<void> {
    return this.job.stop({ flush: true });
  }

  /** It names no argument: the receiver is another system, and the value in doubt may be private. */
  private addQuestion(shared: Shared, { id, session, tool, findings, time, expires }: Question): void {
    const name = nameOf(session);
    const rules = [...new Set(findings.map(({ rule }) => rule))];
    const text = `Weir needs an answer: may agent ${plain(name.agent)} call ${plain(tool)}?`;
    const question = { id, ...name, tool, rules, time, expires };
    this.add(shared, `question-${id}-${time}`, 'questions', { type: 'question', text, question });
  }

  private add(
    shared: Shared,
    id: string,
    page: string,
    content: { type: string; text: string; [key: string]: unknown },
  ): void {
    const url = `${this.consoleUrl()}/#/${page}`;
    const body = JSON.stringify({ version: 1, id, ...content, text: `${content.text} ${url}`, url });
    const now = Date.now();
    shared('outbox').set(id, { id, body, made: now, due: now, attempts: 0 } satisfies Message, now + 2 * GIVE_UP_MS);
  }

  private async work(): Promise<void> {
    await this.addNewQuestions();
    const now = Date.now();
    const waiting = (await this.guard().store.listShared('outbox')) as Message[];
    const due = waiting.filter((message) => message.due <= now).sort((a, b) => a.due - b.due);
    if (due.length > 0)
      await Promise.all((await this.claim(due.slice(0, AT_ONCE))).map((message) => this.attempt(message)));
    if (due.length > AT_ONCE) this.job.soon(0);
  }

  /** Reading what is pending also finds the questions of other processes, and of a replica that died. */
  private async addNewQuestions(): Promise<void> {
    const keyOf = ({ id, time }: Question): string => `${id} ${time}`;
    const pending = await this.guard().pending();
    const fresh = pending.filter((question) => !this.announced.has(keyOf(question)));
    if (fresh.length > 0) {
      await this.guard().store.transactShared(async (shared) => {
        const marks = await shared('announced').get(fresh.map(keyOf));
        for (const question of fresh.filter((_, index) => !marks[index])) {
          shared('announced').set(keyOf(question), true, question.expires);
          this.addQuestion(shared, question);
        }
      });
    }
    this.announced = new Set(pending.map(keyOf));
  }

  private claim(messages: Message[]): Promise<Message[]> {
    return this.guard().store.transactShared(async (shared) => {
      const now = Date.now();
      const current = (await shared('outbox').get(messages.map(({ id }) => id))) as (Message | undefined)[];
      const free = current.filter((message): message is Message => message !== undefined && message.due <= now);
      for (const message of free)
        shared('outbox').set(message.id, { ...message, due: now + LEASE_MS }, now + 2 * GIVE_UP_MS);
      return free;
    });
  }

  private async attempt(message: Message): Promise<void> {
    const failure = await this.post(message).catch(
      (error: Error) => (error.cause as NodeJS.ErrnoException)?.code ?? error.name,
    );
    const now = Date.now();
    const result = failure === undefined ? 'delivered' : now - message.made > GIVE_UP_MS ? 'dropped' : 'failed';
    this.metrics.webhooks.inc({ result });
    if (result === 'failed') logFailure('a webhook', `${failure}; it will be tried again`);
    if (result === 'dropped') log(`gave up on the webhook ${message.id} after a day: ${failure}`);
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** message.attempts);
    const again = result === 'failed' ? { ...message, due: now + delay, attempts: message.attempts + 1 } : undefined;
    await this.guard().store.transactShared(async (shared) =>
      shared('outbox').set(message.id, again, now + 2 * GIVE_UP_MS),
    );
  }

  /** Resolves to what went wrong, if anything. The URL is never logged: it is often the receiver's only secret. */
  private async post({ id, body }: Message): Promise<string | undefined> {
    const { url, secret } = this.options;
    const timestamp = String(Math.floor(Date.now() / 1000));
    const headers = new Headers({
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
    });
    if (secret) {
      const key = secret.startsWith('whsec_') ? Buffer.from(secret.slice(6), 'base64') : secret;
      const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
      headers.set('webhook-signature', `v1,${signature}`);
    }
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(ATTEMPT_MS),
    });
    await response.body?.cancel();
    return response.ok ? undefined : `the receiver answered ${response.status}`;
  }
}
