/** The part of `gh` that a CI job may use. Any other subcommand, option or endpoint is refused. */
import type { CommandSpec } from '../shell/commands.js';
import type { Invocation } from '../shell/invocation.js';
import { type Job, Refused } from './job.js';

const FORMAT = '--json -q --jq -t --template';
const FILTERS = `${FORMAT} -L --limit -s --state -l --label -a --assignee -A --author --app --mention -m --milestone -B --base -H --head`;
const BODY = { data: '-b --body', read: '-F --body-file' };

export const GH: CommandSpec = {
  options: { repo: '-R --repo' },
  sub: {
    'issue pr': {
      sub: {
        view: { options: { text: FORMAT, flag: '-c --comments' } },
        'list status': { options: { text: FILTERS, pattern: '-S --search', flag: '-d --draft' } },
        'diff checks': { options: { text: `${FORMAT} --color`, flag: '--name-only --patch --required' } },
        comment: { options: BODY },
        edit: { options: { text: '--add-label --remove-label' } },
        review: { options: { ...BODY, flag: '-c --comment' } },
        create: {
          options: {
            ...BODY,
            data: '-b --body -t --title',
            text: '-B --base -H --head -l --label',
            flag: '-d --draft -f --fill --fill-first --fill-verbose --no-maintainer-edit',
          },
        },
      },
    },
    'label release workflow': {
      sub: { 'list view': { options: { text: `${FORMAT} -L --limit -S --search --sort --order`, flag: '--yaml' } } },
    },
    run: {
      sub: {
        list: {
          options: { text: `${FORMAT} -L --limit -b --branch -w --workflow -s --status -c --commit -e --event` },
        },
        view: { options: { text: `${FORMAT} -j --job -a --attempt`, flag: '-v --verbose --log --log-failed' } },
      },
    },
    auth: { sub: { status: {} } },
    repo: { sub: { view: { options: { text: FORMAT } } } },
    search: { sub: { 'issues prs code commits': { options: { text: `${FILTERS} --match --sort --order` } } } },
    api: {
      options: {
        text: '-X --method -H --header -q --jq -t --template',
        data: '-f --raw-field -F --field',
        flag: '-i --include --paginate --slurp --silent',
      },
    },
  },
};

const ITEM = /^(?:#|https:\/\/([^/]+\/[\w.-]+\/[\w.-]+)\/(?:issues|pull)\/)?([1-9]\d*)$/;
const ENDPOINT =
  /^\/?repos\/([\w.-]+\/[\w.-]+|\{owner\}\/\{repo\}|:owner\/:repo)((?:\/[\w.@+ -]+)*)\/?(\?[\w=&,.+:/-]*)?$/;
const PLAIN_HEADER = /^(?:Accept|X-GitHub-Api-Version): *[\w/.+-]+$/i;
const WIDENS_SEARCH = /\b(?:repo|org|user|owner):/i;
const NOT_ALLOWED = 'do what this job does not allow';

function texts(call: Invocation, ...options: string[]): string[] {
  return call.option(...options).map(({ text }) => text);
}

/** What is posted is checked for secrets and links, so it must be known now. */
function contentOf(call: Invocation, file: string): string {
  call.read({ text: file });
  const [{ input, inputFile }, [place]] = [call.streams, call.places({ text: file })];
  const path = file === '-' ? inputFile : place?.path;
  const text = path === undefined ? (input?.open ? undefined : input?.text) : call.analysis.read(path);
  if (text === undefined || /\/(?:dev|proc)\//.test(path ?? ''))
    throw new Refused('post a text that Weir cannot read beforehand: write it to a file first, in a call of its own');
  return text;
}

/** Each repository that it names, or else those that `gh` would choose among. */
function repositoriesOf(job: Job, call: Invocation, more: string[] = []): string[] {
  const named = [...texts(call, '-R', '--repo'), ...more];
  const chosen = named.length > 0 ? named : [call.analysis.machine.environment?.GH_REPO ?? []].flat();
  return chosen.length > 0 ? chosen.map((name) => job.repositoryNamed(name)) : job.repositoriesAt(call.scope.cwd);
}

function itemsOf(job: Job, call: Invocation): { repository: string[]; item: string[] } {
  const matches = call.operands.map(({ text }) => ITEM.exec(text));
  if (matches.length === 0 || matches.includes(null))
    throw new Refused('act on an item that it does not give by number');
  const linked = matches.flatMap((match) => (match?.[1] ? `https://${match[1]}` : []));
  const unlinked = linked.length < matches.length ? repositoriesOf(job, call) : [];
  return {
    repository: [...repositoriesOf(job, call, linked), ...unlinked],
    item: matches.map((match) => match?.[2] ?? ''),
  };
}

function labelsIn(call: Invocation, ...options: string[]): string[] {
  return texts(call, ...options).flatMap((list) => list.split(','));
}

function textOf(call: Invocation): string {
  const files = call.values('read').map(({ text }) => contentOf(call, text));
  return [...call.values('data').map(({ text }) => text), ...files].join('\n');
}

function readApi(job: Job, call: Invocation): void {
  const [, slug, path = '', query] =
    ENDPOINT.exec(call.operands.length === 1 ? (call.operands[0]?.text ?? '') : '') ?? [];
  if (slug === undefined || /(?:^|\/)\.+(?:\/|$)/.test(slug + path))
    throw new Refused('use an endpoint outside the repository');
  if (!texts(call, '-H', '--header').every((header) => PLAIN_HEADER.test(header)))
    throw new Refused('send a header of its own');
  const repository = repositoriesOf(job, call, /^[{:]/.test(slug) ? [] : [slug]);
  const fields = call.parsed.arguments.flatMap(({ role, option, value }) => {
    const [, name = '', text = ''] = /^([^=]*)=?(.*)$/s.exec(value.text) ?? [];
    const isFile = (option === '-F' || option === '--field') && text.startsWith('@');
    return role === 'data' ? [{ name, text: isFile ? contentOf(call, text.slice(1)) : text }] : [];
  });
  const method = texts(call, '-X', '--method').at(-1)?.toUpperCase() ?? (fields.length > 0 ? 'POST' : 'GET');
  const field = (...names: string[]): string[] =>
    fields.flatMap(({ name, text }) => (names.includes(name) ? text : []));
  const hasOnly = (...names: string[]): boolean => query === undefined && field(...names).length === fields.length;
  const [, item = '', part, label] = /^\/issues\/([1-9]\d*)\/(comments|labels)(?:\/([^/]+))?$/.exec(path) ?? [];
  const posts = method === 'POST' && label === undefined;
  if (method === 'GET') job.add('ci:read', call.name, 'read', { repository });
  else if (posts && part === 'comments' && hasOnly('body'))
    job.add('ci:comment', call.name, 'comment on', { repository, item, text: field('body').join('\n') });
  else if (part === 'labels' && (posts || (method === 'DELETE' && label !== undefined)) && hasOnly('labels[]'))
    job.add('ci:label', call.name, 'label with or on', { repository, item, label: label ?? field('labels[]') });
  else if (posts && path === '/pulls' && hasOnly('title', 'body', 'head', 'base', 'draft'))
    openPullRequest(job, call, { repository, head: field('head'), base: field('base'), text: field('title', 'body') });
  else throw new Refused(NOT_ALLOWED);
}

function openPullRequest(job: Job, call: Invocation, args: Record<string, string[]>): void {
  if (args.head?.some((head) => head.includes(':'))) throw new Refused("propose a fork's branch");
  job.add('ci:pull-request', call.name, 'open a pull request with', args);
}

function readLook(job: Job, call: Invocation, group: string): void {
  const operands = call.operands.map(({ text }) => text);
  const searches = group === 'search' ? operands : texts(call, '-S', '--search');
  if (
    searches.some((text) => WIDENS_SEARCH.test(text) || /\bOR\b/.test(text)) ||
    (group === 'search' && !call.has('-R', '--repo'))
  )
    throw new Refused('search outside the repository: give --repo, and no `repo:`, `org:`, `user:` or `OR`');
  const places = group === 'search' ? [] : operands.filter((text) => group === 'repo' || /[:#]/.test(text.slice(1)));
  job.add('ci:read', call.name, 'read', { repository: repositoriesOf(job, call, places) });
}

export function readGh(job: Job, call: Invocation): void {
  const { parsed, argv } = call;
  const [group = '', verb] = parsed.subcommands;
  if (argv.some(({ open }) => open))
    throw new Refused('use a value that Weir cannot work out: spell it out, or use --body-file');
  const words = argv.slice(1).map(({ text }) => text);
  if (group !== '' && words.join(' ') === [...parsed.subcommands, '--help'].join(' ')) return;
  // To `gh`, `-F=x` names the file `x`.
  const isMisread = parsed.arguments.some(({ option, value }) => option?.length === 2 && value.text.startsWith('='));
  if (parsed.undescribed.length > 0 || isMisread || parsed.spec.sub) throw new Refused(NOT_ALLOWED);
  // Its `jq` can print the environment, and so the job's token.
  if (texts(call, '-q', '--jq').some((filter) => /(?<![.\w])env\b|\$\s*ENV/.test(filter)))
    throw new Refused('read the environment');
  call.add({ kind: 'output', label: 'outside' });
  if (group === 'api') readApi(job, call);
  else if (verb === 'comment' || (verb === 'review' && call.has('-c', '--comment')))
    job.add('ci:comment', call.name, 'comment on', { ...itemsOf(job, call), text: textOf(call) });
  else if (verb === 'edit')
    job.add('ci:label', call.name, 'label with or on', {
      ...itemsOf(job, call),
      label: labelsIn(call, '--add-label', '--remove-label'),
    });
  else if (verb === 'create' && group === 'pr')
    openPullRequest(job, call, {
      ...{
        repository: repositoriesOf(job, call),
        head: texts(call, '-H', '--head'),
        base: texts(call, '-B', '--base'),
      },
      ...{ label: labelsIn(call, '-l', '--label'), text: [textOf(call)] },
    });
  else if (verb === 'create' || verb === 'review') throw new Refused(NOT_ALLOWED);
  else readLook(job, call, group);
}
