/** Questions and refusals. The model may read either, so neither holds a secret or outside prose. */
import { printable } from '../text/printable.js';
import type { WeirError } from './model/errors.js';
import type { Finding, Sighting } from './model/events.js';
import type { Policy } from './model/policy.js';

const MAX_LISTED = 5;
const MAX_NAMED = 50;

export function describeSighting({ tool, field, place }: Sighting): string {
  if (place !== undefined) return `${JSON.stringify(place).replaceAll('\\\\', '\\')} (${printable(tool, 80)})`;
  return printable(field === '' || field === '$' ? tool : `${tool}, field ${field}`, 160);
}

/** The findings that a question spells out: one of each rule and step, so that none is crowded out. A yes vouches for the values of no others. */
export function listedIn(findings: Finding[]): Finding[] {
  const firsts = [
    ...new Map(findings.toReversed().map((finding) => [`${finding.rule} ${finding.step}`, finding])).values(),
  ];
  let room = MAX_LISTED - firsts.length;
  return findings.filter((finding) => firsts.includes(finding) || room-- > 0);
}

function briefly({ message, value }: Finding): string {
  return value && message.includes(`"${value}"`) ? `"${value}"` : message;
}

function listFindings(findings: Finding[], withRemedies: boolean): string[] {
  const listed = listedIn(findings);
  const lines = listed.map(({ message, seen, remedy }) => {
    const where = seen ? ` It was seen in outside text from ${describeSighting(seen)}.` : '';
    return `- ${message.charAt(0).toUpperCase()}${message.slice(1)}.${where}${withRemedies ? ` ${remedy}` : ''}`;
  });
  // A yes lets the whole call run, so harmless values must not hide another.
  const rest = findings.flatMap((each) => (listed.includes(each) ? [] : briefly(each)));
  const others = rest.length > MAX_NAMED ? ', and others that only the call itself shows' : '';
  return rest.length > 0
    ? [...lines, `- And ${rest.length} more: ${rest.slice(0, MAX_NAMED).join(', ')}${others}.`]
    : lines;
}

export function grantsIn(findings: Finding[]): string[] {
  return [...new Set(findings.flatMap(({ grant }) => grant ?? []))];
}

function lasting(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes < 2 * 1440 ? `${minutes} min` : `${Math.ceil(minutes / 1440)} days`;
}

/** What a yes covers besides the call itself. */
export function coverLines(policy: Policy, findings: Finding[]): string[] {
  const listed = listedIn(findings);
  const values = listed.flatMap(({ reusable, remember, value }) => (reusable && !remember ? [`"${value}"`] : []));
  const deeds = [...new Set(listed.flatMap(({ remember }) => remember ?? []))];
  return [
    values.length > 0 &&
      `A yes also lets the agent use ${values.join(' and ')} in the same way for ${lasting(policy.approvalLifetime)}.`,
    deeds.length > 0 &&
      `A yes also lets the agent ${deeds.join(', and ')} in this project, for ${lasting(policy.retention)}.`,
    ...grantsIn(findings).map(
      (grant) => `A yes lets the agent ${policy.grants[grant] ?? grant} for the rest of this session.`,
    ),
  ].filter((line) => line !== false);
}

export function questionText(policy: Policy, findings: Finding[], exposed: Sighting | undefined): string {
  const what = exposed?.relayed ? 'what an exposed session wrote earlier' : 'outside text';
  const cause =
    exposed && !findings.some(({ seen }) => seen)
      ? [`This session has read ${what}, from ${describeSighting(exposed)}.`]
      : [];
  const covers = coverLines(policy, findings);
  return [
    'Weir asks before this runs:',
    ...listFindings(findings, false),
    ...cause,
    ...(covers.length > 0 ? covers : ['A yes is for this call only.']),
  ].join('\n');
}

/** A headless host turns a question into a refusal of its own. */
export function withoutDialog(id: string): string {
  return `The user can also answer later, with \`weir approve ${id}\`.`;
}

export function untrustedText(path: string): string {
  return `Weir: ${printable(path, 200)} has keys that could loosen the policy. They do not count until you run \`weir trust\` on it.`;
}

export function unreadText(path: string): string {
  return `Weir: ${printable(path, 200)} looks like a policy, but is not read. A project's rules go in .weir.yaml.`;
}

/** For the end of a turn. `ids` are the decisions that kept calls from running. */
export function stoppedText(ids: string[]): string {
  const calls = ids.length === 1 ? '1 call, which' : `${ids.length} calls, which`;
  return `Weir stopped ${calls} did not run, so the work may be unfinished. \`weir why ${ids.at(-1)}\` explains the last.`;
}

export function refusalText(policy: Policy, findings: Finding[], id: string, approvable: boolean): string {
  const next = approvable
    ? [
        `If the user wants this call, they can run \`weir approve ${id}\` in their own terminal; then repeat it unchanged.`,
        ...coverLines(policy, findings),
      ]
    : [`Do not work around this; tell the user. \`weir why ${id}\` explains it.`];
  return ['Weir refused this call, and nothing ran.', ...listFindings(findings, true), ...next].join('\n');
}

export const WAITS = 'This call waits for a member of staff to review it, and has not run.';
export const UNCHECKED = 'This call could not be checked just now, and nothing ran. It can be tried again later.';
export const UNRECORDED = 'The tool ran, but its result could not be recorded, so it is withheld.';

export function rejectionText({ message }: WeirError): string {
  return `This call was refused, and nothing ran: ${message}.`;
}

/** One of Weir's own texts, for a caller. */
export function unnamed(text: string): string {
  return text
    .replaceAll(' by Weir', '')
    .replaceAll('weir-handle-', 'text-handle-')
    .replace(/^Weir\b/, 'The system')
    .replace(/\bWeir\b/g, 'the system');
}

/** For a session that serves a caller, who may read it. It names no id, command or policy, and nothing that staff wrote. */
export function callerText(findings: Finding[], waits: boolean, declined: boolean): string {
  if (waits) return `${WAITS} Say so, and do not try another way.`;
  if (declined) return 'A member of staff declined this call, and nothing ran.';
  const told = findings.map(({ seen: _, ...finding }) =>
    finding.check === 'self' || finding.rule === 'origin.damaged'
      ? { ...finding, message: 'it is not allowed here' }
      : finding,
  );
  return ['This call was refused, and nothing ran.', ...listFindings(told, false).map(unnamed)].join('\n');
}
