/** The spending cap. A call reserves its worst case before it is sent, so calls in parallel can't pass the cap. */
import { WeirError } from '../../core/model/errors.js';
import type { Usage } from '../model.js';
import { splitModelName } from './catalog.js';

/** US dollars for a call. */
export type Pricing = (usage: Usage) => number;
/** US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
}
export type Cap = { dollars: number } | { tokens: number };

/** By the user's price, else by the list that ships in `@pydantic/genai-prices`. Cached input counts in full. */
export async function pricingOf(model: string, price: Price | undefined): Promise<Pricing | undefined> {
  if (price) return ({ inputTokens, outputTokens }) => (inputTokens * price.input + outputTokens * price.output) / 1e6;
  const { provider, model: name = '' } = splitModelName(model) ?? {};
  const providerId = provider?.pricedAs;
  if (!providerId) return undefined;
  const { calcPrice } = await import('@pydantic/genai-prices');
  const listed = ({ inputTokens, outputTokens }: Usage): number | undefined =>
    calcPrice({ input_tokens: inputTokens, output_tokens: outputTokens }, name, { providerId })?.total_price;
  return listed({ inputTokens: 1, outputTokens: 1 }) === undefined ? undefined : (usage) => listed(usage) ?? 0;
}

class BudgetSpent extends WeirError {
  constructor(cap: Cap) {
    const amount = 'dollars' in cap ? `$${cap.dollars}` : `${cap.tokens} tokens`;
    const remedy = 'Run again with --resume and a new --budget to go on.';
    super('lab.budget', `the next model call could pass the budget of ${amount}`, remedy);
  }
}

export interface Spending extends Usage {
  /** Null once a model with no known price was called. */
  dollars: number | null;
}

export class Budget {
  readonly spent: Spending = { inputTokens: 0, outputTokens: 0, dollars: 0 };
  private charged = 0;
  private readonly reservations = new Set<{ amount: number }>();
  private waiting: (() => void)[] = [];

  constructor(private readonly cap?: Cap) {}

  /** Throws unless this cap can be kept for a model with this pricing. */
  check(model: string, pricing: Pricing | undefined): void {
    if (pricing || !this.cap || 'tokens' in this.cap) return;
    const remedy = 'Give --price IN,OUT (dollars per million tokens), or a budget in tokens: --budget "2M tokens".';
    throw new WeirError('lab.price', `the budget is in dollars, and the price of ${model} is not known`, remedy);
  }

  /** Waits until `worst` fits. The returned function releases it and charges what was really used. */
  async reserve(
    worst: Usage,
    pricing: Pricing | undefined,
    onWait: () => void,
    signal?: AbortSignal,
  ): Promise<(used?: Usage) => void> {
    const reservation = { amount: this.amountOf(worst, pricing) };
    while (this.cap && !this.fits(reservation.amount, this.cap)) {
      if (this.reservations.size === 0) throw new BudgetSpent(this.cap);
      onWait();
      await new Promise<void>((resolve) => this.waiting.push(resolve));
      signal?.throwIfAborted();
    }
    this.reservations.add(reservation);
    return (used) => {
      this.reservations.delete(reservation);
      if (used) this.charge(used, pricing);
      for (const wake of this.waiting.splice(0)) wake();
    };
  }

  private fits(amount: number, cap: Cap): boolean {
    let total = this.charged + amount;
    for (const reservation of this.reservations) total += reservation.amount;
    return total <= ('dollars' in cap ? cap.dollars : cap.tokens);
  }

  private amountOf(usage: Usage, pricing: Pricing | undefined): number {
    if (!this.cap) return 0;
    return 'tokens' in this.cap ? usage.inputTokens + usage.outputTokens : (pricing?.(usage) ?? 0);
  }

  private charge(used: Usage, pricing: Pricing | undefined): void {
    const { spent } = this;
    this.charged += this.amountOf(used, pricing);
    spent.inputTokens += used.inputTokens;
    spent.outputTokens += used.outputTokens;
    spent.dollars = pricing && spent.dollars !== null ? spent.dollars + pricing(used) : null;
  }
}
