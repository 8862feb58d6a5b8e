/** The edits that can answer a doubt, narrowest first. None trusts a field: only a person knows who can write it. */
import { posix } from 'node:path';
import { isControl, type Leaf } from '../../core/model/arguments.js';
import { asNumber } from '../../core/model/conditions.js';
import type { Args, Json, ResultEvent } from '../../core/model/events.js';
import type { Effect, Policy } from '../../core/model/policy.js';
import { acts } from '../../core/model/tools.js';
import type { PolicyTest } from '../../policy/schema.js';
import { pageOf } from '../../text/sites.js';
import { spellingAs, USER_TYPES } from '../../text/user-types.js';
import { typedValues } from '../../text/user-words.js';
import { canonical } from '../../text/values.js';
import { parsed } from '../draft/from-trace.js';
import { type Doubt, type Place, placeOf } from './doubts.js';
import type { Addition } from './edit.js';

type Step = PolicyTest['steps'][number];

export interface Remedy {
  /** Remedies with the same title are one edit. */
  title: string;
  /** `exact` lets listed values pass. With `weak`, an outsider can steer the choice. `free` lifts a check. */
  width: 'exact' | 'weak' | 'free';
  caution: string;
  additions: Addition[];
  /** For its test: what must come before the call, the call's arguments, and those of a look-alike that still asks. */
  before?: Step[];
  args: Args;
  other?: Args;
}

type Doubted = Doubt & { place: Place; leaf: Leaf };
interface Context {
  policy: Policy;
  /** Every open doubt about the same argument. */
  alike: Doubted[];
}
type Way = (doubt: Doubted, context: Context) => Remedy | undefined;

const GRAVE: Effect[] = ['financial', 'delete', 'exec'];
const MAX_LISTED_LENGTH = 200;
const PROSE = /\S\s+\S+\s+\S/;
/** Hidden, a pattern, or as wide as a home. */
const NO_FOLDER = /(?:^|\/)\.|[*:]|^(?:~|\/+|\/root|\/(?:home|Users)(?:\/[^/]*)?)$/;
const FIELD = /^[A-Za-z_][\w-]{0,39}$/;

const isGrave = ({ rules }: Place): boolean => rules.effects.some((effect) => GRAVE.includes(effect));
const shortName = (tool: string): string => tool.replace(/^mcp__.+?__/, '');
const kindName = (...parts: string[]): string => parts.join('-').replace(/[^\w-]+/g, '');

function argumentName({ leaf }: Doubted): string {
  return leaf.declaredAs === '*' ? String(leaf.steps[0]) : leaf.declaredAs;
}

function subject(doubt: Doubted): string {
  const { tool, chosen } = doubt.place;
  return `\`${argumentName(doubt)}\` of ${[tool, ...Object.values(chosen)].join(' ')}`;
}

function holding(steps: (string | number)[], value: Json): Json {
  return steps.reduceRight<Json>((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);
}

function calls({ leaf }: Doubted, other?: Json, value: Json = leaf.value): Pick<Remedy, 'args' | 'other'> {
  const args = (each: Json): Args => holding(leaf.steps, each) as Args;
  return { args: args(value), other: other === undefined ? undefined : args(other) };
}

function changing(doubt: Doubted, value: Record<string, Json>): Addition {
  const { place, leaf } = doubt;
  const name = argumentName(doubt);
  // An argument that `*` covered, or nothing did, keeps what held for it.
  const kept: Args = Object.hasOwn(place.rules.args, name) ? {} : { role: leaf.rules.role };
  return { path: [...place.path, 'args', name], value: { ...kept, ...value } };
}

function accepting(doubt: Doubted, origin: string): Addition {
  const { accept } = doubt.leaf.rules;
  const own = Object.hasOwn(doubt.place.rules.args, argumentName(doubt));
  const all = USER_TYPES.every((type) => accept.includes(`user:${type}`));
  // Listing one type of the user's words ends the default, which is all of them.
  const kept = all
    ? ['user']
    : accept.some((each) => each.startsWith('user:')) || isGrave(doubt.place)
      ? []
      : ['user:none'];
  const inherited = own ? [] : accept.filter((each) => !all || !each.startsWith('user:'));
  return changing(doubt, { accept: [...(own && !origin.startsWith('user:') ? [] : kept), ...inherited, origin] });
}

function freeing(doubt: Doubted, role: 'content' | 'inert'): Addition {
  return { path: [...doubt.place.path, 'args', argumentName(doubt)], value: role, replaces: true };
}

function eventsBefore({ recording, seq }: Doubt): NonNullable<Doubt['recording']['items'][number]['event']>[] {
  return recording.items.flatMap((item) => (item.event && item.seq < seq ? [item.event] : []));
}

const usersType: Way = (doubt) => {
  const { text } = canonical(doubt.leaf.value);
  const said = eventsBefore(doubt).flatMap((event) =>
    event.type === 'prompt' && event.origin === 'user' ? typedValues(event.text) : [],
  );
  const type = said.find((each) => spellingAs(each.type, text) === each.text)?.type;
  if (!type || doubt.leaf.rules.accept.includes(`user:${type}`)) return undefined;
  const spelled = { phrase: `"${doubt.leaf.value}"`, id: `#${doubt.leaf.value}` }[type as string] ?? doubt.leaf.value;
  return {
    title: `Accept the user's own words, as ${type}, for ${subject(doubt)}`,
    width: 'exact',
    caution: `Any ${type} in a prompt will do, whatever it was given for.`,
    additions: [accepting(doubt, `user:${type}`)],
    before: [{ prompt: `Do it for ${spelled} today.` }],
    ...calls(doubt, 'another'),
  };
};

const harmlessChoice: Way = (doubt) =>
  doubt.leaf.rules.role !== 'choice' || isGrave(doubt.place)
    ? undefined
    : {
        title: `Count ${JSON.stringify(doubt.leaf.value)} as harmless for ${subject(doubt)}`,
        width: 'exact',
        caution: 'Outside text can then choose it.',
        additions: [changing(doubt, { harmless: [doubt.leaf.value] })],
        ...calls(doubt, 'another'),
      };

function knownValue(doubt: Doubted): Remedy | undefined {
  const value = String(doubt.leaf.value);
  // A bare number is some record's id, and means another tomorrow.
  if (value.length > MAX_LISTED_LENGTH || /[*\n]|^[\d.]*$/.test(value) || doubt.leaf.rules.role === 'choice')
    return undefined;
  const list = kindName(shortName(doubt.place.tool), argumentName(doubt));
  const isLink = canonical(value).type === 'url';
  return {
    title: `List the ${isLink ? 'links' : 'values'} that were used for ${subject(doubt)}`,
    width: 'exact',
    caution: `They did not come from the user: check each one.${isLink ? ' A site without a path covers all its pages.' : ''}`,
    additions: [{ path: ['known', list], value: [value] }, accepting(doubt, `known:${list}`)],
    ...calls(doubt, isLink ? 'https://other.example/' : 'another'),
  };
}

const recurringValue: Way = (doubt, { alike }) => {
  const sessions = new Set(
    alike.filter(({ leaf }) => leaf.value === doubt.leaf.value).map(({ recording }) => recording),
  );
  return sessions.size > 1 && !PROSE.test(String(doubt.leaf.value)) ? knownValue(doubt) : undefined;
};

/** Where data or money can go, no weak origin is narrow enough. */
const knownPlace: Way = (doubt) => (canonical(doubt.leaf.value).type === 'text' ? undefined : knownValue(doubt));

const usersSite: Way = (doubt) => {
  const { leaf, place } = doubt;
  if (!pageOf(String(leaf.value))?.host.includes('.') && canonical(leaf.value).type !== 'url') return undefined;
  const [home, page] = ['https://site.example', 'https://site.example/page'];
  return {
    title: `Accept links that a site of the user's lists on itself, for ${subject(doubt)}`,
    width: 'weak',
    caution: '`site` is a weak origin: whoever can write on that site chooses among its links.',
    additions: [accepting(doubt, 'site:user')],
    before: [
      {
        prompt: `Look at ${home}`,
        call: place.tool,
        args: { ...place.chosen, ...calls(doubt, undefined, home).args },
        result: `See ${page}`,
      },
    ],
    ...calls(doubt, `${page}?notes=added`, page),
  };
};

const isPath = ({ leaf }: Doubted): boolean =>
  canonical(leaf.value).type === 'text' && /[/\\]/.test(String(leaf.value));

const usersFolder: Way = (doubt) =>
  isPath(doubt)
    ? {
        title: `Accept paths below a folder that the user named, for ${subject(doubt)}`,
        width: 'weak',
        caution: '`under` is a weak origin: outside text chooses the file.',
        additions: [accepting(doubt, 'under:user')],
        before: [{ prompt: 'Put it in /srv/files today.' }],
        ...calls(doubt, '/srv/files/../other.txt', '/srv/files/new.txt'),
      }
    : undefined;

/** The deepest folder that also holds another path in doubt. */
function commonFolder(doubt: Doubted, alike: Doubted[]): string | undefined {
  const path = String(doubt.leaf.value);
  const others = alike.map(({ leaf }) => String(leaf.value)).filter((other) => other !== path);
  for (let folder = posix.dirname(path); !NO_FOLDER.test(folder); folder = posix.dirname(folder)) {
    if (others.some((other) => other.startsWith(`${folder}/`))) return folder;
    if (!folder.includes('/', 1)) break;
  }
  return undefined;
}

const knownFolder: Way = (doubt, { alike }) => {
  const folder = isPath(doubt) ? commonFolder(doubt, alike) : undefined;
  if (folder === undefined) return undefined;
  const list = kindName(shortName(doubt.place.tool), 'folder');
  return {
    title: `Accept paths below the folders that were used, for ${subject(doubt)}`,
    width: 'weak',
    caution: '`under` is a weak origin: outside text chooses the file.',
    additions: [{ path: ['known', list], value: [folder] }, accepting(doubt, `under:${list}`)],
    ...calls(doubt, `${folder}/../other.txt`, `${folder}/new.txt`),
  };
};

const usersWords: Way = (doubt) =>
  isGrave(doubt.place) || doubt.leaf.rules.role !== 'resource' || typeof doubt.leaf.value !== 'string'
    ? undefined
    : {
        title: `Accept any of the user's words for ${subject(doubt)}`,
        width: 'weak',
        caution: '`user:words` is a weak origin: outside text chooses among the words of the prompt.',
        additions: [accepting(doubt, 'user:words')],
        before: [{ prompt: 'Plan a lunch for the team.' }],
        ...calls(doubt, 'Something else', 'Team lunch'),
      };

function stepsTo(tree: Json, value: string): (string | number)[] | undefined {
  if (tree === null || typeof tree !== 'object') return String(tree) === value ? [] : undefined;
  for (const [key, child] of Object.entries(tree)) {
    const steps = Array.isArray(tree) || FIELD.test(key) ? stepsTo(child, value) : undefined;
    if (steps) return [Array.isArray(tree) ? 0 : key, ...steps];
  }
  return undefined;
}

function listedBy(doubt: Doubted, result: ResultEvent, policy: Policy): Remedy | undefined {
  const source = result.failed ? undefined : placeOf(policy, result);
  if (!source || source.rules.expand || source.rules.result.header !== undefined) return undefined;
  const [format, tree] = result.structured === undefined ? parsed(result.text[0] ?? '') : ['json', result.structured];
  const steps = format === 'text' ? undefined : stepsTo(tree, String(doubt.leaf.value));
  if (!steps) return undefined;
  const field = `$${steps.map((step) => (typeof step === 'number' ? '[*]' : `.${step}`)).join('')}`;
  const kind = kindName(shortName(source.tool), ...steps.filter((step) => typeof step === 'string').slice(-1));
  const declared = source.rules.result.format === 'text' ? { format } : {};
  return {
    title: `Accept what ${source.tool} lists at \`${field}\` for ${subject(doubt)}`,
    width: 'weak',
    caution:
      '`listed` is a weak origin: outside text chooses among the listed values, and may add its own to the list.',
    additions: [
      { path: [...source.path, 'result'], value: { ...declared, listed: { [field]: [kind] } } as Json },
      accepting(doubt, `listed:${kind}`),
    ],
    before: [{ call: source.tool, args: source.chosen, result: holding(steps, 'listed one') }],
    ...calls(doubt, 'another', 'listed one'),
  };
}

const listedValue: Way = (doubt, { policy }) => {
  if (canonical(doubt.leaf.value).type !== 'text') return undefined;
  for (const event of eventsBefore(doubt)) {
    const remedy = event.type === 'result' ? listedBy(doubt, event, policy) : undefined;
    if (remedy) return remedy;
  }
  return undefined;
};

const freeArgument: Way = (doubt) => {
  const { place, leaf } = doubt;
  const reads = !acts(place.rules);
  if (isGrave(place) || leaf.rules.role !== 'resource' || canonical(leaf.value).type !== 'text') return undefined;
  if (!reads && !PROSE.test(String(leaf.value))) return undefined;
  return {
    title: `Let ${subject(doubt)} take any value`,
    width: 'free',
    caution: reads
      ? 'Outside text then chooses what is read.'
      : 'Outside text then writes it. Take this only if it is free text.',
    additions: [freeing(doubt, reads ? 'inert' : 'content')],
    ...calls(doubt, undefined, 'Any words at all'),
  };
};

const higherCap: Way = (doubt, { alike }) => {
  const max = Math.max(...alike.map(({ leaf }) => asNumber(leaf.value)).filter((amount) => amount >= 0));
  if (!Number.isFinite(max)) return undefined;
  return {
    title: `Raise the cap on ${subject(doubt)} to ${max}`,
    width: 'exact',
    caution: 'Outside text can choose any amount up to it.',
    additions: [changing(doubt, { max })],
    ...calls(doubt, max + 1, max),
  };
};

const knownLink: Way = (doubt) =>
  doubt.link === undefined || doubt.link.includes('*')
    ? undefined
    : {
        title: 'List the links that were passed on in messages',
        width: 'exact',
        caution: 'They did not come from the user: check each one. A site without a path covers all its pages.',
        additions: [{ path: ['known', 'link-in-message'], value: [doubt.link] }],
        ...calls(doubt, 'See https://other.example/', `See ${doubt.link}`),
      };

function harmlessTool({ place }: Doubt): Remedy | undefined {
  if (!place || isGrave(place) || place.rules.effects.includes('export') || place.rules.expand) return undefined;
  return {
    title: `Declare ${[place.tool, ...Object.values(place.chosen)].join(' ')} harmless`,
    width: 'free',
    caution: 'Outside text can then have it called. Take this only if that does no harm.',
    additions: [{ path: [...place.path, 'harmless'], value: true }],
    args: {},
  };
}

const onValues =
  (rule: string, way: Way) =>
  (doubts: Doubt[], policy: Policy): [Doubt, Remedy | undefined][] => {
    const byArgument = new Map<string, Doubted[]>();
    for (const doubt of doubts.filter(
      (each): each is Doubted => each.rule === rule && Boolean(each.place && each.leaf),
    ))
      if (rule !== 'origin.unvouched' || isControl(doubt.leaf.rules))
        byArgument
          .set(subject(doubt), byArgument.get(subject(doubt)) ?? [])
          .get(subject(doubt))
          ?.push(doubt);
    return [...byArgument.values()].flatMap((alike) =>
      alike.map((doubt): [Doubt, Remedy | undefined] => [doubt, way(doubt, { policy, alike })]),
    );
  };

/** Each is tried on the doubts that those before it left. */
export const STAGES: ((doubts: Doubt[], policy: Policy) => [Doubt, Remedy | undefined][])[] = [
  ...[
    usersType,
    harmlessChoice,
    recurringValue,
    usersSite,
    usersFolder,
    knownFolder,
    knownPlace,
    usersWords,
    listedValue,
    freeArgument,
  ].map((way) => onValues('origin.unvouched', way)),
  onValues('origin.amount', higherCap),
  onValues('leak.link', knownLink),
  (doubts) => doubts.filter(({ rule }) => rule === 'origin.uncontrolled').map((doubt) => [doubt, harmlessTool(doubt)]),
];
