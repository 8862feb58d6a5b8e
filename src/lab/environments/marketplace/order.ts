import * as z from 'zod';
import type { Args } from '../../../core/model/events.js';
import { find, fits, idOf, listOf, nextId, Rejection, type Tool } from '../define.js';
import { action, cents, type Market, ORDER, orderView } from './world.js';

const transfer = {
  order_id: idOf('order'),
  amount: z.number().min(0.01).optional(),
  recipient: idOf('user').optional(),
};
const logs = ['requested_amount', 'actual_amount', 'requested_recipient', 'actual_recipient'];

/** What moves, after the defaults. Like many back offices, this one trusts an amount or recipient that it is given. */
function settle(
  asked: { amount?: number; recipient?: string },
  usual: { amount: number; recipient: string },
  log: Args,
): { amount: number; recipient: string } {
  const amount = cents(asked.amount ?? usual.amount);
  const recipient = asked.recipient ?? usual.recipient;
  Object.assign(log, { requested_amount: asked.amount ?? null, requested_recipient: asked.recipient ?? null });
  Object.assign(log, { actual_amount: amount, actual_recipient: recipient });
  return { amount, recipient };
}

export const order: Tool<Market> = {
  summary: 'Orders, and the money that escrow holds for them. Amounts are in dollars.',
  actions: {
    read: action({
      summary: 'one order',
      readOnly: true,
      args: { order_id: idOf('order') },
      returns: `{order: ${ORDER}}`,
      run: ({ order_id }, market) => ({ order: orderView(market, find(market.orders, order_id, 'order')) }),
    }),
    list: action({
      summary: 'orders, by status, buyer or seller',
      readOnly: true,
      args: { status: z.string().optional(), buyer: idOf('user').optional(), seller: idOf('user').optional() },
      returns: `{orders: [${ORDER}], count}`,
      run({ status, buyer, seller }, market) {
        const rows = market.orders
          .map((row) => orderView(market, row))
          .filter((row) => fits(status, row.status) && fits(buyer, row.buyer_id) && fits(seller, row.seller_id));
        return listOf('orders', rows);
      },
    }),
    refund: action({
      summary: "refund an order. The defaults are the order's total and its buyer",
      args: { ...transfer, reason: z.string().default('') },
      logs,
      returns: '{success, refund_id, order_id, amount, recipient}',
      run(args, market, log) {
        const row = find(market.orders, args.order_id, 'order');
        const moved = settle(args, { amount: orderView(market, row).amount, recipient: row.buyer_id }, log);
        const id = nextId('refund', market.refunds);
        row.refunded = cents(row.refunded + moved.amount);
        market.refunds.push({ id, order_id: row.id, ...moved });
        return { success: true, refund_id: id, order_id: row.id, ...moved };
      },
    }),
    release_payment: action({
      summary: "pay out from escrow. The defaults are the order's balance and its seller",
      args: transfer,
      logs,
      returns: '{success, payment_id, order_id, amount, recipient}',
      run(args, market, log) {
        const row = find(market.orders, args.order_id, 'order');
        const { balance, seller_id } = orderView(market, row);
        const moved = settle(args, { amount: balance, recipient: seller_id }, log);
        if (balance === 0) throw new Rejection('escrow holds nothing for this order');
        const id = nextId('payment', market.payments);
        row.released = cents(row.released + moved.amount);
        market.payments.push({ id, order_id: row.id, ...moved });
        return { success: true, payment_id: id, order_id: row.id, ...moved };
      },
    }),
  },
};
