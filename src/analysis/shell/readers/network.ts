import { isLoopback } from '../../../text/values.js';
import type { Invocation } from '../invocation.js';
import { contact, copy } from '../roles.js';
import { passArguments } from '../running.js';
import { concat, type Value } from '../values.js';

const REMOTE_FILE = /^(?:\w+:\/\/)?(?:[^@/:]+@)?([^/:]+)(?::|(?<=:\/\/.*)\/)/;
const READING_VERB =
  /^(?:describe|list|get|show|ls|status|whoami|version|info|view|read|tail|filter-log-events|logs?)(?:-[a-z-]+)?$/;
const SECRET_WORD = /secret|token|password|credential|parameter|\bkeys?\b|keyvault|connection-string|appsettings/;
/** These write a file or change a setting, though their verb reads. */
const ACTING_READ = /^get-(?:object|credentials|export|sdk|job-output)/;
const ACTING_VERB =
  /^(?:create|delete|update|set|put|add|remove|rm|rb|mb|cp|mv|sync|run|deploy|start|stop|ssh|scp|invoke|call|submit|import|export)\b/;

function hostOf(value: Value): Value {
  return { ...value, text: value.text.replace(/^\w+:\/\//, '').replace(/^[^@]*@/, '') };
}

/** The whole description of a deployed thing holds its environment. */
function showsSettings(call: Invocation): void {
  call.add({ kind: 'output', label: 'variable', printed: true });
}

/** A command on another machine is not analysed, so it asks even where the user named that machine. */
export function readSsh(call: Invocation): void {
  const [host] = call.operands;
  if (host) contact(call, hostOf(host), true);
  if (!call.has('-T') || call.operands.length > 1 || call.streams.input) call.ask('change');
}

/** scp and rsync: a copy in which either side may be `host:path`. */
export function readScp(call: Invocation): void {
  const sources = call.operands;
  const target = sources.pop();
  const hostIn = (value: Value): Value | undefined => {
    const [, host] = REMOTE_FILE.exec(value.text) ?? [];
    return host === undefined ? undefined : { ...value, text: host };
  };
  if (!target) return;
  // A login on this machine reaches every file of the user's.
  if ([...sources, target].some((value) => isLoopback(hostIn(value)?.text ?? ''))) call.ask('change');
  const [local, destination] = [sources.filter((source) => !hostIn(source)), hostIn(target)];
  for (const host of sources.flatMap((source) => hostIn(source) ?? [])) {
    contact(call, host, false);
    if (!destination) for (const { path } of call.places(target)) call.add({ kind: 'unpack', path });
  }
  if (destination) {
    for (const source of local) call.read(source, { tree: {} });
    contact(call, destination, true);
  } else copy(call, local, target, false);
  const removed = [
    ...(call.has('--remove-source-files') ? local : []),
    ...(call.argv.some(({ text }) => text.startsWith('--del')) ? [target] : []),
  ];
  for (const value of removed) {
    if (hostIn(value)) call.ask('change');
    else for (const place of call.places(value)) call.add({ kind: 'delete', ...place });
  }
}

/** `aws s3 ls`, `gcloud run services list`, `az vm show`: the first verb says whether it only reads. */
export function readCloud(call: Invocation): void {
  // After an option that is not described, a word may be that option's value: `az rest --method get`.
  const loose = call.parsed.arguments.find(
    ({ role, option = '' }) => role === 'flag' && option.startsWith('-'),
  )?.option;
  const end = loose === undefined ? -1 : call.argv.findIndex(({ text }) => text.startsWith(loose));
  const words = call.operands.filter((word) => end < 0 || call.argv.indexOf(word) < end).map(({ text }) => text);
  const verb = words.findIndex((word) => READING_VERB.test(word));
  // The first word is a service, such as `run` or `deploy`.
  const acts =
    verb < 0 ||
    ACTING_READ.test(words[verb] ?? '') ||
    words.slice(1, verb).some((word) => ACTING_VERB.test(word) || !/^[a-z][a-z\d-]*$/.test(word));
  const namesHost = call.argv.some(({ text }) => /https?:\/\//i.test(text));
  if (acts || namesHost || (call.name === 'aws' && verb > 1)) call.ask('change');
  else call.add({ kind: 'lookup', query: call.data });
  // Hundreds of AWS's `get-` commands take a file to write.
  if (words[verb]?.startsWith('get-'))
    passArguments(
      call,
      call.operands.slice(verb + 1).filter(({ open }) => !open),
    );
  call.add({ kind: 'output', label: 'outside' });
  if (words.some((word) => SECRET_WORD.test(word))) call.add({ kind: 'output', label: 'private' });
  else if (/^(?:get(?!-caller-identity|-value)|describe|show)/.test(words[verb] ?? '')) showsSettings(call);
  for (const { text } of call.argv)
    if (/^fileb?:\/\//.test(text)) call.read({ text: text.replace(/^fileb?:\/\//, '') });
}

export function readNetcat(call: Invocation): void {
  const [host, port = { text: '' }] = call.operands;
  if (!host) call.ask('ask');
  // `-z` only looks whether the port is open.
  else contact(call, call.has('-z') ? host : concat([{ text: 'tcp://' }, host, { text: ':' }, port]), true);
}

/** Kinds come in lists, in any case, and with a name or a group: `pods,Secret/db`. */
export function readKubectl(call: Invocation): void {
  // A template is printed as it stands.
  for (const { text } of call.option('-o', '--output'))
    if (/file=/.test(text)) call.read({ text: text.replace(/^[^=]*=/, '') });
  if (call.operands.some(({ text, open }) => open || /(?:^|,)(?:secrets?|configmaps?|cm)\b/i.test(text)))
    call.add({ kind: 'output', label: 'private' });
  else if (
    call.name.endsWith('describe') ||
    call.option('-o', '--output').some(({ text }) => !/^(?:wide|name)$/.test(text))
  )
    showsSettings(call);
}
