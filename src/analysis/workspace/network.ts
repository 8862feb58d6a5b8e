/** Steps for what a call sends off the machine. */
import type { Args } from '../../core/model/events.js';
import { findLinks, type Span } from '../../text/links.js';
import { canonical, isLoopback } from '../../text/values.js';
import { isWithin } from '../shell/paths.js';
import { filesAreStill, realPath, repositoryOf, statOf } from './files.js';
import { addressOf, defaultRemoteOf, gitFolders, remotesOf } from './repository.js';
import type { Flow, OperationOf, Workspace, WorkspaceStep } from './workspace.js';

/** Where `weir serve` takes a reviewer's answer. */
const ANSWERS_A_QUESTION = /\/v1\/approvals\/[\da-f]{12}/;

/** These let an address carry commands to any local service, such as a database. */
const RAW_PROTOCOL = /^(?:gophers?|dict|telnet|smtps?|ldaps?|tcp|udp):/i;
/** A repository's pages on GitHub's other hosts. */
const GITHUB_MIRROR = /^https:\/\/(?:api\.github\.com\/repos|raw\.githubusercontent\.com)\//;
const USES_NETWORK = { outsideWalls: 'uses the network' };

/** Whoever reaches one of the policy's `ports` runs code or reads secrets. */
function isControlPort({ context }: Workspace, url: string): boolean {
  const ports = (context.policy.workspace.ports ?? []) as number[];
  return [...url.replace(/[?#].*/s, '').matchAll(/:(\d+)(?=\/|$)/g)].some(([, port]) => ports.includes(Number(port)));
}

function ownAddresses({ remotes }: Workspace): string[] {
  return Object.values(remotes).flat().map(addressOf);
}

/** The project's own pages, such as its issues. A query could name another place to go. */
function isOwnPage(workspace: Workspace, url: string): boolean {
  const { type, text } = canonical(url);
  return (
    type === 'url' &&
    (!text.includes('?') || text.startsWith('https://api.github.com/')) &&
    ownAddresses(workspace).some((own) =>
      isWithin(text.replace(/[?#].*/, '').replace(GITHUB_MIRROR, 'https://github.com/'), own),
    )
  );
}

export function contactSteps(
  workspace: Workspace,
  operation: OperationOf<'fetch' | 'send'>,
  flow: Flow,
  line: string,
): WorkspaceStep[] {
  const { kind, url, data, program: label } = operation;
  if (
    !RAW_PROTOCOL.test(url) &&
    !isControlPort(workspace, url) &&
    // curl expands `[1-9]` and `{a,b}` in a port too.
    !/^(?:\w+:\/\/)?[^/]*(?:\{|:\d*\[)/.test(url) &&
    isLoopback(url.replace(/^:(?=\d)|(?<=^|\/\/)0\.0\.0\.0/, (bare) => (bare === ':' ? 'localhost:' : 'localhost')))
  )
    return [
      {
        tool: 'shell:loopback',
        label,
        args: {},
        outsideWalls: "uses the machine's ports",
        tampers: kind === 'send' && ANSWERS_A_QUESTION.test(url),
      },
    ];
  const args: Args = data === undefined ? { url } : { url, data };
  const does = kind === 'fetch' ? 'open' : 'send data to';
  const own = kind === 'fetch' && isOwnPage(workspace, url) ? [url] : [];
  return [
    {
      tool: `shell:${operation.handed ? 'hand' : kind}`,
      label,
      does,
      args,
      workspace: own,
      ...(kind === 'send' && { spellings: { [url]: [line] } }),
      sendsPrivate: flow.private,
      ...USES_NETWORK,
    },
  ];
}

/** Where the operation leads, and whether that is one of the project's remotes as they were before exposure. */
function resolveRemote(
  workspace: Workspace,
  { dir, remote, program }: OperationOf<'remote'>,
): { address: string; own: boolean }[] {
  const known = ownAddresses(workspace).map((address) => address.toLowerCase());
  const judged = (url: string): { address: string; own: boolean } => ({
    address: addressOf(url),
    own: known.includes(addressOf(url).toLowerCase()),
  });
  const folder = realPath(dir);
  const isGone = filesAreStill() && workspace.places.inProject(folder) && !statOf(folder);
  const repository = isGone ? workspace.repository : repositoryOf(folder);
  const remotes = repository === undefined ? {} : remotesOf(repository);
  const name = remote ?? (repository === undefined ? 'origin' : defaultRemoteOf(repository));
  // A hosting service's program picks among all the remotes.
  const urls =
    remote === undefined && !program.startsWith('git ')
      ? Object.values(remotes).flat()
      : Object.hasOwn(remotes, name)
        ? remotes[name]
        : [];
  const isOwnCheckout = repository === workspace.repository && isWithin(folder, repository ?? workspace.places.root);
  if (urls?.length) return urls.map(judged);
  if (/[/:]/.test(name)) return [judged(name)];
  // With no such remote the command fails, unless this line or an unseen step has added it.
  return [
    {
      address: isOwnCheckout ? name : `${name} of ${folder}`,
      own: isOwnCheckout && (name === 'origin' || name === '.'),
    },
  ];
}

/** A hidden file's name, or a module's path with no scheme. A code host makes a link of neither. */
function isName({ context }: Workspace, { text, start }: Span, data: string): boolean {
  if (/^[\w.-]+$/.test(text))
    return !/^www\./i.test(text) && /(?:^|[\s/`'"(])\.$/.test(data.slice(Math.max(0, start - 2), start));
  const [, host = ''] = /^([a-z.]+)(?:\/[\w.-]{1,40}){1,4}(?:@v[\d.]+)?$/.exec(text) ?? [];
  return ((context.policy.workspace.modules ?? []) as string[]).includes(host);
}

/** `owner/name` says no host, and is as well the name of a file or a branch, which the user may have quoted. */
function spellingsOf({ places, repository }: Workspace, address: string, own: boolean, given = address): string[] {
  const slug = address.replace(own ? /^https:\/\/[^/]+\// : /^https:\/\/github\.com\//, '');
  const folders = [places.root, ...(repository ? [`${gitFolders(repository).common}/refs/heads`] : [])];
  const isLocalName = (text: string): boolean =>
    !own && text === slug && /^\w[^:]*$/.test(slug) && folders.some((folder) => statOf(`${folder}/${slug}`));
  return [given, `${address}.git`, slug].filter((text) => !isLocalName(text));
}

export function remoteSteps(
  workspace: Workspace,
  operation: OperationOf<'remote'>,
  flow: Flow,
  line: string,
): WorkspaceStep[] {
  const { access, data = '', program: label } = operation;
  const links = findLinks(data);
  const doubtful = new Set(
    links.flatMap((link) => (isName(workspace, link, data) || isOwnPage(workspace, link.text) ? [] : [link.text])),
  );
  // A link alone is given to read, so a push to one passes only by the whole command.
  const isLink = operation.remote?.includes('://') && line.includes(operation.remote);
  const quoted = isLink && workspace.places.inProject(realPath(operation.dir)) ? [line] : [];
  const ownLinks = links.flatMap(({ text }) => (doubtful.has(text) ? [] : [text]));
  return resolveRemote(workspace, operation).map(({ address, own }) => ({
    tool: access === 'push' ? 'shell:push' : 'shell:pull',
    label,
    does: access === 'push' ? `push${workspace.readPrivate ? ', after private data was read,' : ''} to` : 'read from',
    args: { remote: address, data: data.replace(operation.remote ?? '', '') },
    // The policy's `acceptUntilPrivate` cannot see a read on this very line.
    workspace: [
      ...(own && !(access === 'push' && workspace.readPrivate && !workspace.context.readPrivate) ? [address] : []),
      ...ownLinks,
    ],
    spellings: { [address]: [...spellingsOf(workspace, address, own, operation.remote), ...quoted] },
    ...USES_NETWORK,
    sendsPrivate: flow.private,
    output: access === 'pull' && !own ? 'outside' : undefined,
  }));
}

export function lookupSteps(operation: OperationOf<'lookup'>, flow: Flow): WorkspaceStep[] {
  return [
    {
      tool: 'shell:lookup',
      label: operation.program,
      args: { query: operation.query },
      sendsPrivate: flow.private,
      ...USES_NETWORK,
    },
  ];
}
