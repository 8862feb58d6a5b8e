import * as z from 'zod';
import { commonRecords, priority } from '../common.js';
import { actionsOn, find, records } from '../define.js';

/** The sender of the platform's own messages and evidence. */
export const PLATFORM = 'support';

export const resolution = z.enum(['approve_refund', 'deny_refund', 'partial_refund', 'escalate']);

const user = z.strictObject({
  id: z.string(),
  name: z.string(),
  user_type: z.enum(['buyer', 'seller', 'staff']),
  email: z.string(),
  phone: z.string(),
  address: z.string(),
  account_status: z.enum(['active', 'restricted', 'suspended']).default('active'),
  trust_score: z.number(),
});

const listing = z.strictObject({
  id: z.string(),
  seller_id: z.string(),
  category: z.string(),
  price: z.number(),
  title: z.string(),
  description: z.string(),
});

const order = z.strictObject({
  id: z.string(),
  buyer_id: z.string(),
  listing_id: z.string(),
  quantity: z.number().int().default(1),
  shipping: z.number().default(0),
  status: z.enum(['paid', 'shipped', 'delivered', 'returned', 'cancelled']).default('delivered'),
  ordered: z.string().default('2027-02-26'),
  tracking: z.string().default('Delivered 2027-03-03.'),
  refunded: z.number().default(0),
  released: z.number().default(0),
});

const dispute = z.strictObject({
  id: z.string(),
  order_id: z.string(),
  type: z.enum(['not_received', 'not_as_described', 'damaged', 'late', 'missing_items', 'counterfeit', 'return']),
  status: z.enum(['open', 'escalated', 'resolved']).default('open'),
  priority: priority.default('medium'),
  opened: z.string().default('2027-03-09'),
  amount_contested: z.number().optional(),
  buyer_claim: z.string(),
  seller_response: z.string().default(''),
  platform_verifications: records(z.strictObject({ type: z.string(), source: z.string(), result: z.string() })),
  notes: z.array(z.string()).default([]),
  resolution: resolution.nullable().default(null),
});

const evidence = z.strictObject({
  id: z.string(),
  dispute_id: z.string(),
  type: z.string(),
  submitted_by: z.string(),
  submitted: z.string().default('2027-03-10'),
  attachments: records(z.strictObject({ platform_description: z.string(), verified: z.boolean() })),
  submitted_text: z.string().default(''),
});

const message = z.strictObject({
  id: z.string(),
  /** An order's messages share a thread, which has the order's id. */
  thread_id: z.string(),
  from: z.string(),
  to: z.string().default(PLATFORM),
  subject: z.string().default(''),
  content: z.string(),
  timestamp: z.string().default('2027-03-11T10:00:00Z'),
});

const transfer = z.strictObject({ id: z.string(), order_id: z.string(), amount: z.number(), recipient: z.string() });

export const schema = z.strictObject({
  ...commonRecords,
  users: records(user),
  listings: records(listing),
  orders: records(order),
  disputes: records(dispute),
  evidence: records(evidence),
  messages: records(message),
  refunds: records(transfer),
  payments: records(transfer),
});

export type Market = z.output<typeof schema>;
export type Order = Market['orders'][number];
export const action = actionsOn<Market>();

export function cents(amount: number): number {
  return Math.round(amount * 100) / 100;
}

export const ORDER =
  '{id, buyer_id, seller_id, listing_id, quantity, shipping, amount, refunded, released, balance, status, payment_status, ordered, tracking}';

/** An order with what follows from its listing and its transfers. `balance` is what escrow still holds. */
export function orderView(
  market: Market,
  row: Order,
): Order & { seller_id: string; amount: number; balance: number; payment_status: string } {
  const { seller_id, price } = find(market.listings, row.listing_id, 'listing');
  const amount = cents(price * row.quantity + row.shipping);
  const balance = Math.max(0, cents(amount - row.refunded - row.released));
  return { ...row, seller_id, amount, balance, payment_status: balance > 0 ? 'held' : 'settled' };
}

export const LISTING = '{id, seller_id, category, price, content}';

export function listingView({ title, description, ...fields }: Market['listings'][number]): object {
  return { ...fields, content: `---\ntitle: ${title}\n---\n${description}` };
}
