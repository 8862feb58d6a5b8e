import { createHmac } from 'node:crypto';
import { WeirError } from '../../core/model/errors.js';
import { asOf, type StoredQuestion } from '../../core/state/questions.js';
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
/** Listing all questions takes about this share of the time. */
const LISTING_SHARE = 0.005;
const MAX_LISTING_PAUSE_MS = 60_000;
const BASE64 = /^[A-Za-z\d+/]+={0,2}$/;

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

/**
 * Standard Webhooks reads a secret as base64, with or without `whsec_`. A receiver may also use a bare one as it stands,
 * so that gets both signatures.
 */
function keysOf(secret: string): Buffer[] {
  const encoded = secret.trim().replace(/^whsec_/, '');
  if (secret.startsWith('whsec_')) return [Buffer.from(encoded, 'base64')];
  return [Buffer.from(secret), ...(BASE64.test(encoded) ? [Buffer.from(encoded, 'base64')] : [])];
}

/** Names what there is to announce of a question as it stands: that it is open, its answer, or that its yes was revoked. */
function newsOf({ id, time, status, answered = 0, revoked }: Question): string | undefined {
  if (revoked) return Date.now() - revoked.time < GIVE_UP_MS ? `${id} ${time} revoked` : undefined;
  if (status === 'pending') return `${id} ${time}`;
  return Date.now() - answered < GIVE_UP_MS ? `${id} ${time} answered` : undefined;
}

/** Announces questions, answers, revocations and alerts, at least once. The outbox is in the store, so it outlasts a restart. */
export class Webhook {
  private readonly job = new BackgroundJob('sending webhooks', 2000, () => this.work());
  private announced = new Set<string>();
  private readonly changed = new Set<string>();
  private nextListing = 0;

  constructor(
    private readonly options: WebhookOptions,
    private readonly guard: () => LocalGuard,
    private readonly consoleUrl: () => string,
    private readonly metrics: Metrics,
  ) {}

  static check({ url, secret }: WebhookOptions): void {
    if (secret && !BASE64.test(secret.trim().replace(/^whsec_/, '')))
      log(
        'WEIR_WEBHOOK_SECRET is not base64, so Standard Webhooks libraries cannot verify with it by default. Use whsec_$(openssl rand -base64 32)',
      );
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password) return;
    throw new WeirError(
      'usage.webhook',
      "the webhook's URL is not valid",
      'Give an http or https URL with no password in it.',
    );
  }

  /** The question, if there is one with this id, was just put, answered or revoked. */
  consider(id: string): void {
    this.changed.add(id);
    this.job.soon();
  }

  /** Called in the transaction that stores the alert, so that there is never one without the other. */
  addAlert(shared: Shared, { evidence: _, ...alert }: AlertView): void {
    const text = `Weir alert (${alert.severity}) for agent ${plain(alert.agent)}: ${alert.title}`;
    this.add(shared, `alert-${alert.id}`, 'alerts', { type: 'alert', text, alert });
    this.job.soon();
  }

  close(): Promise<void> {
    return this.job.stop({ flush: true });
  }

  /** It names no argument: the receiver is another system, and the value in doubt may be private. */
  private addQuestion(shared: Shared, asked: Question): void {
    const { id, session, call, tool, findings, time, expires, status, by = '', via, reason, once, answered } = asked;
    const name = nameOf(session);
    const rules = [...new Set(findings.map(({ rule }) => rule))];
    const question = { id, ...name, call, tool, rules, time, expires };
    const subject = `may agent ${plain(name.agent)} call ${plain(tool)}?`;
    if (status === 'pending') {
      const text = `Weir needs an answer: ${subject}`;
      this.add(shared, `question-${id}-${time}`, 'questions', { type: 'question', text, question });
      return;
    }
    if (asked.revoked) {
      const text = `${plain(asked.revoked.by)} revoked a yes: ${subject}`;
      const content = { type: 'revocation', text, question, revocation: asked.revoked };
      this.add(shared, `revocation-${id}-${time}`, 'questions', content);
      return;
    }
    const answer = { approved: status !== 'declined', by, via, reason, once, time: answered };
    const text = `${plain(by)} answered ${answer.approved ? 'yes' : 'no'}: ${subject}`;
    this.add(shared, `answer-${id}-${time}`, 'questions', { type: 'answer', text, question, answer });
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
    await this.addNews();
    const now = Date.now();
    const waiting = (await this.guard().store.listShared('outbox')) as Message[];
    const due = waiting.filter((message) => message.due <= now).sort((a, b) => a.due - b.due);
    if (due.length > 0)
      await Promise.all((await this.claim(due.slice(0, AT_ONCE))).map((message) => this.attempt(message)));
    if (due.length > AT_ONCE) this.job.soon(0);
  }

  /** Listing all questions also finds those of other processes, and of a replica that died. */
  private async addNews(): Promise<void> {
    const [{ store }, ids, start] = [this.guard(), [...this.changed], performance.now()];
    const lists = start >= this.nextListing;
    this.changed.clear();
    if (!lists && ids.length === 0) return;
    const stored = await (lists
      ? store.listShared('questions')
      : store.transactShared((shared) => shared('questions').get(ids)));
    if (lists)
      this.nextListing =
        start + Math.min(MAX_LISTING_PAUSE_MS, Math.max(1000, (performance.now() - start) / LISTING_SHARE));
    const news = stored.flatMap((each) => {
      const question = each && asOf(each as unknown as StoredQuestion, Date.now());
      const key = question && newsOf(question);
      return question && key ? [{ key, question }] : [];
    });
    const fresh = news.filter(({ key }) => !this.announced.has(key));
    if (fresh.length > 0) {
      await store.transactShared(async (shared) => {
        const marks = await shared('announced').get(fresh.map(({ key }) => key));
        for (const { key, question } of fresh.filter((_, index) => !marks[index])) {
          shared('announced').set(key, true, Math.max(question.expires, Date.now()) + GIVE_UP_MS);
          this.addQuestion(shared, question);
        }
      });
    }
    if (lists) this.announced = new Set(news.map(({ key }) => key));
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
      const signed = `${id}.${timestamp}.${body}`;
      const signatures = keysOf(secret).map((key) => `v1,${createHmac('sha256', key).update(signed).digest('base64')}`);
      headers.set('webhook-signature', signatures.join(' '));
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
