/** A model with the run's settings, retries and budget applied. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Model, ModelReply, ModelRequest, Usage } from '../model.js';
import type { Budget, Pricing } from './budget.js';
import { type FailureKind, ProviderError } from './error.js';

/** A provider that asks for a longer wait has run out of quota for the hour or the day. */
const LONGEST_WAIT_MS = 15 * 60_000;
const LONGEST_BACKOFF_MS = 30_000;
/** English and JSON take 3 to 4 bytes a token, so this errs high. */
const BYTES_PER_TOKEN = 2.5;
/** What providers add around the messages, such as their preamble on tools. */
const FRAMING_TOKENS = 600;

export interface CallSettings {
  temperature: number;
  maxOutputTokens: number;
  maxRetries: number;
}

/** How one sample's calls went. */
export interface CallHistory {
  /** Refusals for rate, and waits: for a refusal that another sample met, or for room in the budget. */
  throttled: number;
  /** The failure that a call is now waiting to retry. */
  retrying?: ProviderError;
}

const tokensIn = (value: unknown): number => Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
const RETRIED: FailureKind[] = ['throttled', 'transient'];

export class MeteredModel {
  /** A rate limit is the account's, so one refusal holds back every sample's calls. */
  private pausedUntil = 0;

  constructor(
    private readonly model: Model,
    private readonly settings: CallSettings,
    private readonly budget: Budget,
    private readonly pricing: Pricing | undefined,
  ) {
    budget.check(model.name, pricing);
  }

  /** The model as one sample uses it. */
  recording(history: CallHistory): Model {
    return { name: this.model.name, generate: (request) => this.generate(request, history) };
  }

  private async generate(given: ModelRequest, history: CallHistory): Promise<ModelReply> {
    const { temperature = this.settings.temperature, maxOutputTokens = this.settings.maxOutputTokens, signal } = given;
    for (let attempt = 0; ; attempt++) {
      while (Date.now() < this.pausedUntil) {
        history.throttled++;
        await sleep(this.pausedUntil - Date.now() + 1, undefined, { signal });
      }
      try {
        const reply = await this.send({ ...given, temperature, maxOutputTokens }, history);
        history.retrying = undefined;
        return reply;
      } catch (error) {
        if (!(error instanceof ProviderError) || !RETRIED.includes(error.kind)) throw error;
        const wait = error.retryAfterMs ?? Math.min(LONGEST_BACKOFF_MS, 500 * 2 ** attempt) * (0.5 + Math.random() / 2);
        if (wait > LONGEST_WAIT_MS)
          throw new ProviderError('setup', `${error.message} (retry after ${Math.round(wait / 60_000)} minutes)`);
        if (error.kind === 'throttled') history.throttled++;
        if (attempt >= this.settings.maxRetries) throw error;
        history.retrying = error;
        if (error.kind === 'throttled') this.pausedUntil = Math.max(this.pausedUntil, Date.now() + wait);
        else await sleep(wait, undefined, { signal });
      }
    }
  }

  private async send(request: ModelRequest & { maxOutputTokens: number }, history: CallHistory): Promise<ModelReply> {
    const inputTokens = tokensIn([request.messages, request.tools]) + FRAMING_TOKENS;
    const worst: Usage = { inputTokens, outputTokens: request.maxOutputTokens };
    const settle = await this.budget.reserve(worst, this.pricing, () => history.throttled++, request.signal);
    try {
      const reply = await this.model.generate(request);
      // A server that reports no usage must not get round the cap.
      const usage = reply.usage ?? { inputTokens, outputTokens: tokensIn([reply.text, reply.calls, reply.reasoning]) };
      settle(usage);
      return { ...reply, usage };
    } catch (error) {
      // A call that we broke off may still be billed. One that the provider refused is not.
      settle(request.signal?.aborted ? worst : undefined);
      throw error;
    }
  }
}
