/** A stop's findings, each tied to the place in the policy that caused it. */
import { type Leaf, leavesOfCall } from '../../core/model/arguments.js';
import { argument } from '../../core/model/conditions.js';
import type { Args, CallEvent, Finding } from '../../core/model/events.js';
import type { Policy, ToolRules } from '../../core/model/policy.js';
import { declarationOf, resolveCall } from '../../core/model/tools.js';
import { findRenderedLinks } from '../../text/links.js';
import { findSecrets } from '../../text/secrets.js';
import { canonical } from '../../text/values.js';
import { nameInPolicy } from '../replay/replayer.js';
import type { Played, Recording } from './recordings.js';

/** A declared tool, or one of its actions. */
export interface Place {
  tool: string;
  rules: ToolRules;
  /** Where its rules stand in a policy file. */
  path: string[];
  /** The argument that chooses this action. */
  chosen: Args;
}

/** One reason for which a call was stopped. */
export interface Cause {
  /** The stopped call, and this finding on it: the same under every policy. */
  call: string;
  id: string;
  recording: Recording;
  seq: number;
  tool: string;
  rule: string;
  /** Absent for an undeclared tool. */
  place?: Place;
  /** Absent where the finding is about no value, or about one that must not be written down. */
  leaf?: Leaf;
  /** For `leak.link`. */
  link?: string;
}

export function placeOf(policy: Policy, event: Pick<CallEvent, 'tool' | 'args'>): Place | undefined {
  const { tool, args, rules } = resolveCall(policy, nameInPolicy(policy, event), event.args);
  const key = declarationOf(policy, tool);
  if (!rules || key === undefined) return undefined;
  const arg = policy.tools[key]?.actions?.arg;
  if (arg === undefined) return { tool, rules, path: ['tools', key], chosen: {} };
  const action = String(argument(args, arg));
  return { tool, rules, path: ['tools', key, 'actions', action], chosen: { [arg]: action } };
}

/** Of a command's steps, only a request is a matter of policy. The rest is about what the analysis found. */
function requestIn(
  policy: Policy,
  { arg = '', value = '', source }: Finding,
): Pick<Cause, 'place' | 'leaf'> | undefined {
  if (canonical(value).type !== 'url' || value.includes('…')) return undefined;
  const [tool] =
    Object.entries(policy.tools).find(
      ([, { args, effects }]) => args[arg]?.source === source && String(effects) === 'network-egress',
    ) ?? [];
  const call = tool === undefined ? undefined : { tool, args: { [arg]: value } };
  return call && { place: placeOf(policy, call), leaf: leavesOfCall(resolveCall(policy, call.tool, call.args))[0] };
}

function detailsOf(policy: Policy, event: CallEvent, finding: Finding): Pick<Cause, 'place' | 'leaf' | 'link'> {
  const place = placeOf(policy, event);
  if (!place) return {};
  if (place.rules.expand) return requestIn(policy, finding) ?? { place };
  const { value = '' } = finding;
  const start = value.replace(/(?:…|\.\.\.).*$/s, '');
  const leaves = leavesOfCall(resolveCall(policy, nameInPolicy(policy, event), event.args));
  const leaf = leaves.find((each) => each.name === finding.arg && String(each.value).includes(start));
  if (!leaf || leaf.rules.role === 'credential' || findSecrets(String(leaf.value)).length > 0) return { place };
  const links = finding.rule === 'leak.link' ? findRenderedLinks(String(leaf.value)) : [];
  return { place, leaf, link: links.find(({ text }) => text.startsWith(start))?.text };
}

export function causesIn(policy: Policy, played: Played[]): Cause[] {
  return played.flatMap(({ recording, stops }) =>
    stops.flatMap(({ seq, tool, findings }) => {
      const event = recording.items.find((item) => item.event && item.event.type === 'call' && item.seq === seq)
        ?.event as CallEvent;
      const call = JSON.stringify([recording.session.source, recording.session.id, seq]);
      return findings.map((finding) => ({
        ...{ call, id: `${call} ${finding.rule} ${finding.arg} ${finding.value}`, recording, seq, tool },
        ...{ rule: finding.rule, ...detailsOf(policy, event, finding) },
      }));
    }),
  );
}
