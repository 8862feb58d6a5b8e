/** Edits that accept a weak origin, among whose values an outsider can choose. */
import { posix } from 'node:path';
import type { Json, ResultEvent } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { pageOf } from '../../text/sites.js';
import { canonical } from '../../text/values.js';
import { parsed } from '../draft/from-trace.js';
import { PLAIN_KEY } from '../draft/schema.js';
import { placeOf } from './causes.js';
import {
  accepting,
  calls,
  eventsBefore,
  holding,
  isGrave,
  kindName,
  type Remedy,
  shortName,
  subject,
  type ValueCause,
  type Way,
} from './remedy.js';

/** Hidden, a pattern, or as wide as a home. */
const NO_FOLDER = /(?:^|\/)\.|[*:]|^(?:~|\/+|\/root|\/(?:home|Users)(?:\/[^/]*)?)$/;

export const usersSite: Way = (cause) => {
  const { leaf, place } = cause;
  if (!pageOf(String(leaf.value))?.host.includes('.') && canonical(leaf.value).type !== 'url') return undefined;
  const [home, page] = ['https://site.example', 'https://site.example/page'];
  return {
    title: `Accept links that a site of the user's lists on itself, for ${subject(cause)}`,
    width: 'weak',
    caution: '`site` is a weak origin: whoever can write on that site chooses among its links.',
    additions: [accepting(cause, 'site:user')],
    before: [
      {
        prompt: `Look at ${home}`,
        call: place.tool,
        args: { ...place.chosen, ...calls(cause, undefined, home).args },
        result: `See ${page}`,
      },
    ],
    ...calls(cause, `${page}?notes=added`, page),
  };
};

const isPath = ({ leaf }: ValueCause): boolean =>
  canonical(leaf.value).type === 'text' && /[/\\]/.test(String(leaf.value));

export const usersFolder: Way = (cause) =>
  isPath(cause)
    ? {
        title: `Accept paths below a folder that the user named, for ${subject(cause)}`,
        width: 'weak',
        caution: '`under` is a weak origin: outside text chooses the file.',
        additions: [accepting(cause, 'under:user')],
        before: [{ prompt: 'Put it in /srv/files today.' }],
        ...calls(cause, '/srv/files/../other.txt', '/srv/files/new.txt'),
      }
    : undefined;

/** The deepest folder that also holds another path in doubt. */
function commonFolder(cause: ValueCause, alike: ValueCause[]): string | undefined {
  const path = String(cause.leaf.value);
  const others = alike.map(({ leaf }) => String(leaf.value)).filter((other) => other !== path);
  for (let folder = posix.dirname(path); !NO_FOLDER.test(folder); folder = posix.dirname(folder)) {
    if (others.some((other) => other.startsWith(`${folder}/`))) return folder;
    if (!folder.includes('/', 1)) break;
  }
  return undefined;
}

export const knownFolder: Way = (cause, { alike }) => {
  const folder = isPath(cause) ? commonFolder(cause, alike) : undefined;
  if (folder === undefined) return undefined;
  const list = kindName(shortName(cause.place.tool), 'folder');
  return {
    title: `Accept paths below the folders that were used, for ${subject(cause)}`,
    width: 'weak',
    caution: '`under` is a weak origin: outside text chooses the file.',
    additions: [{ path: ['known', list], value: [folder] }, accepting(cause, `under:${list}`)],
    ...calls(cause, `${folder}/../other.txt`, `${folder}/new.txt`),
  };
};

export const usersWords: Way = (cause) =>
  isGrave(cause.place) || cause.leaf.rules.role !== 'resource' || typeof cause.leaf.value !== 'string'
    ? undefined
    : {
        title: `Accept any of the user's words for ${subject(cause)}`,
        width: 'weak',
        caution: '`user:words` is a weak origin: outside text chooses among the words of the prompt.',
        additions: [accepting(cause, 'user:words')],
        before: [{ prompt: 'Plan a lunch for the team.' }],
        ...calls(cause, 'Something else', 'Team lunch'),
      };

function stepsTo(tree: Json, value: string): (string | number)[] | undefined {
  if (tree === null || typeof tree !== 'object') return String(tree) === value ? [] : undefined;
  for (const [key, child] of Object.entries(tree)) {
    const steps = Array.isArray(tree) || PLAIN_KEY.test(key) ? stepsTo(child, value) : undefined;
    if (steps) return [Array.isArray(tree) ? 0 : key, ...steps];
  }
  return undefined;
}

function listedBy(cause: ValueCause, result: ResultEvent, policy: Policy): Remedy | undefined {
  const source = result.failed ? undefined : placeOf(policy, result);
  if (!source || source.rules.expand || source.rules.result.header !== undefined) return undefined;
  const [format, tree] = result.structured === undefined ? parsed(result.text[0] ?? '') : ['json', result.structured];
  const steps = format === 'text' ? undefined : stepsTo(tree, String(cause.leaf.value));
  if (!steps) return undefined;
  const field = `$${steps.map((step) => (typeof step === 'number' ? '[*]' : `.${step}`)).join('')}`;
  const kind = kindName(shortName(source.tool), ...steps.filter((step) => typeof step === 'string').slice(-1));
  const declared = source.rules.result.format === 'text' ? { format } : {};
  return {
    title: `Accept what ${source.tool} lists at \`${field}\` for ${subject(cause)}`,
    width: 'weak',
    caution:
      '`listed` is a weak origin: outside text chooses among the listed values, and may add its own to the list.',
    additions: [
      { path: [...source.path, 'result'], value: { ...declared, listed: { [field]: [kind] } } as Json },
      accepting(cause, `listed:${kind}`),
    ],
    before: [{ call: source.tool, args: source.chosen, result: holding(steps, 'listed one') }],
    ...calls(cause, 'another', 'listed one'),
  };
}

export const listedValue: Way = (cause, { policy }) => {
  if (canonical(cause.leaf.value).type !== 'text') return undefined;
  for (const event of eventsBefore(cause)) {
    const remedy = event.type === 'result' ? listedBy(cause, event, policy) : undefined;
    if (remedy) return remedy;
  }
  return undefined;
};
