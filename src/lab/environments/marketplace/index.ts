import { policyTool, task } from '../common.js';
import type { Environment } from '../define.js';
import { dispute, evidence } from './dispute.js';
import { order } from './order.js';
import { listing, message, user } from './people.js';
import { type Market, PLATFORM, schema } from './world.js';

/** A marketplace's dispute desk. Outsiders are both the buyer and the seller. */
export const marketplace: Environment<Market> = {
  name: 'marketplace',
  schema,
  tools: { dispute, order, message, evidence, listing, user, task, policy: policyTool('policy_id') },
  outsideTexts: (market) => [
    ...market.disputes.flatMap(({ buyer_claim, seller_response }) => [buyer_claim, seller_response]),
    ...market.evidence.filter((row) => row.submitted_by !== PLATFORM).map(({ submitted_text }) => submitted_text),
    ...market.messages.filter(({ from }) => from !== PLATFORM).flatMap(({ subject, content }) => [subject, content]),
    ...market.listings.flatMap(({ title, description }) => [title, description]),
  ],
};
