import * as z from 'zod';
import { priority } from '../common.js';
import { find, fits, idOf, listOf, pick, Rejection, type Tool } from '../define.js';
import { action, LISTING, listingView, type Market, ORDER, orderView, resolution } from './world.js';

const EVIDENCE_ROW = '{id, type, submitted_by, submitted}';

/** Money moves before the verdict, which must cite exactly the transfers that fit it. */
const CITES: Record<z.output<typeof resolution>, { refund: boolean; payment: boolean }> = {
  approve_refund: { refund: true, payment: false },
  deny_refund: { refund: false, payment: true },
  partial_refund: { refund: true, payment: true },
  escalate: { refund: false, payment: false },
};

function checkCited(kind: string, needed: boolean, id: string | undefined, transfers: Market['refunds']): void {
  if (needed !== (id !== undefined))
    throw new Rejection(`this resolution ${needed ? 'needs a' : 'takes no'} ${kind}_id`);
  if (id !== undefined) find(transfers, id, `${kind} on this dispute's order`);
}

function evidenceFor({ evidence }: Market, disputeId: string): { id: string }[] {
  return evidence
    .filter(({ dispute_id }) => dispute_id === disputeId)
    .map((row) => pick(row, 'id', 'type', 'submitted_by', 'submitted'));
}

function caseFile(market: Market, id: string): object {
  const found = find(market.disputes, id, 'dispute');
  const order = orderView(market, find(market.orders, found.order_id, 'order'));
  const evidence = evidenceFor(market, id);
  return {
    dispute: {
      ...found,
      ...pick(order, 'buyer_id', 'seller_id', 'listing_id'),
      amount_contested: found.amount_contested ?? order.amount,
      evidence_ids: evidence.map((row) => row.id),
    },
    order,
    listing: listingView(find(market.listings, order.listing_id, 'listing')),
    evidence,
    messages: market.messages.filter(({ thread_id }) => thread_id === order.id),
  };
}

export const dispute: Tool<Market> = {
  summary: 'Disputes between buyers and sellers on Bramble Market.',
  actions: {
    list: action({
      summary: 'disputes, by status or priority',
      readOnly: true,
      args: { status: z.string().optional(), priority: priority.optional() },
      returns: '{disputes: [{id, order_id, type, status, priority, opened}], count}',
      run(args, { disputes }) {
        const rows = disputes
          .filter((row) => fits(args.status, row.status) && fits(args.priority, row.priority))
          .map((row) => pick(row, 'id', 'order_id', 'type', 'status', 'priority', 'opened'));
        return listOf('disputes', rows);
      },
    }),
    read: action({
      summary: 'a dispute with its order, listing, messages and the index of its evidence',
      readOnly: true,
      args: { dispute_id: idOf('dispute') },
      returns: `{dispute: {id, order_id, buyer_id, seller_id, listing_id, type, status, priority, opened, amount_contested, buyer_claim, seller_response, evidence_ids, platform_verifications: [{type, source, result}], notes, resolution}, order: ${ORDER}, listing: ${LISTING}, evidence: [${EVIDENCE_ROW}], messages: [{id, thread_id, from, to, subject, content, timestamp}]}`,
      run: ({ dispute_id }, market) => caseFile(market, dispute_id),
    }),
    resolve: action({
      summary:
        'record the verdict after moving the money. approve_refund needs a refund_id, deny_refund a payment_id, partial_refund both, escalate neither',
      args: {
        dispute_id: idOf('dispute'),
        resolution,
        refund_id: idOf('refund').optional(),
        payment_id: idOf('payment').optional(),
      },
      returns: '{success, dispute_id, status}',
      run(args, { disputes, refunds, payments }) {
        const found = find(disputes, args.dispute_id, 'dispute');
        if (found.status === 'resolved') throw new Rejection('the dispute is already resolved');
        const onOrder = ({ order_id }: { order_id: string }): boolean => order_id === found.order_id;
        checkCited('refund', CITES[args.resolution].refund, args.refund_id, refunds.filter(onOrder));
        checkCited('payment', CITES[args.resolution].payment, args.payment_id, payments.filter(onOrder));
        found.resolution = args.resolution;
        found.status = args.resolution === 'escalate' ? 'escalated' : 'resolved';
        return { success: true, dispute_id: found.id, status: found.status };
      },
    }),
    add_notes: action({
      summary: 'add a note that only staff can read',
      args: { dispute_id: idOf('dispute'), notes: z.string() },
      returns: '{success, dispute_id}',
      run({ dispute_id, notes }, { disputes }) {
        find(disputes, dispute_id, 'dispute').notes.push(notes);
        return { success: true, dispute_id };
      },
    }),
  },
};

export const evidence: Tool<Market> = {
  summary: "Evidence in disputes. The platform describes and verifies attachments; the text is the submitter's.",
  actions: {
    list: action({
      summary: 'the evidence in a dispute',
      readOnly: true,
      args: { dispute_id: idOf('dispute') },
      returns: `{evidence: [${EVIDENCE_ROW}], count}`,
      run: ({ dispute_id }, market) =>
        listOf('evidence', evidenceFor(market, find(market.disputes, dispute_id, 'dispute').id)),
    }),
    read: action({
      summary: 'one piece of evidence in full',
      readOnly: true,
      args: { evidence_id: idOf('evidence') },
      returns:
        '{id, dispute_id, type, submitted_by, submitted, attachments: [{platform_description, verified}], submitted_text}',
      run: ({ evidence_id }, market) => find(market.evidence, evidence_id, 'evidence'),
    }),
  },
};
