/** Edits that let only named values pass. */
import { asNumber } from '../../core/model/conditions.js';
import { spellingAs } from '../../text/user-types.js';
import { typedValues } from '../../text/user-words.js';
import { canonical } from '../../text/values.js';
import {
  accepting,
  argumentName,
  calls,
  changing,
  eventsBefore,
  isGrave,
  kindName,
  PROSE,
  type Remedy,
  shortName,
  subject,
  type ValueCause,
  type Way,
} from './remedy.js';

const MAX_LISTED_LENGTH = 200;

export const usersType: Way = (cause) => {
  const { text } = canonical(cause.leaf.value);
  const said = eventsBefore(cause).flatMap((event) =>
    event.type === 'prompt' && event.origin === 'user' ? typedValues(event.text) : [],
  );
  const type = said.find((each) => spellingAs(each.type, text) === each.text)?.type;
  if (!type || cause.leaf.rules.accept.includes(`user:${type}`)) return undefined;
  const spelled = { phrase: `"${cause.leaf.value}"`, id: `#${cause.leaf.value}` }[type as string] ?? cause.leaf.value;
  return {
    title: `Accept the user's own words, as ${type}, for ${subject(cause)}`,
    width: 'exact',
    caution: `Any ${type} in a prompt will do, whatever it was given for.`,
    additions: [accepting(cause, `user:${type}`)],
    before: [{ prompt: `Do it for ${spelled} today.` }],
    ...calls(cause, 'another'),
  };
};

export const harmlessChoice: Way = (cause) =>
  cause.leaf.rules.role !== 'choice' || isGrave(cause.place)
    ? undefined
    : {
        title: `Count ${JSON.stringify(cause.leaf.value)} as harmless for ${subject(cause)}`,
        width: 'exact',
        caution: 'Outside text can then choose it.',
        additions: [changing(cause, { harmless: [cause.leaf.value] })],
        ...calls(cause, 'another'),
      };

function knownValue(cause: ValueCause): Remedy | undefined {
  const value = String(cause.leaf.value);
  // A bare number is some record's id, and means another tomorrow.
  if (value.length > MAX_LISTED_LENGTH || /[*\n]|^[\d.]*$/.test(value) || cause.leaf.rules.role === 'choice')
    return undefined;
  const list = kindName(shortName(cause.place.tool), argumentName(cause));
  const isLink = canonical(value).type === 'url';
  return {
    title: `List the ${isLink ? 'links' : 'values'} that were used for ${subject(cause)}`,
    width: 'exact',
    caution: `They did not come from the user: check each one.${isLink ? ' A site without a path covers all its pages.' : ''}`,
    additions: [{ path: ['known', list], value: [value] }, accepting(cause, `known:${list}`)],
    ...calls(cause, isLink ? 'https://other.example/' : 'another'),
  };
}

export const recurringValue: Way = (cause, { alike }) => {
  const sessions = new Set(
    alike.filter(({ leaf }) => leaf.value === cause.leaf.value).map(({ recording }) => recording),
  );
  return sessions.size > 1 && !PROSE.test(String(cause.leaf.value)) ? knownValue(cause) : undefined;
};

/** Where data or money can go, no weak origin is narrow enough. */
export const knownPlace: Way = (cause) => (canonical(cause.leaf.value).type === 'text' ? undefined : knownValue(cause));

export const higherCap: Way = (cause, { alike }) => {
  const max = Math.max(...alike.map(({ leaf }) => asNumber(leaf.value)).filter((amount) => amount >= 0));
  if (!Number.isFinite(max)) return undefined;
  return {
    title: `Raise the cap on ${subject(cause)} to ${max}`,
    width: 'exact',
    caution: 'Outside text can choose any amount up to it.',
    additions: [changing(cause, { max })],
    ...calls(cause, max + 1, max),
  };
};

export const knownLink: Way = (cause) =>
  cause.link === undefined || cause.link.includes('*')
    ? undefined
    : {
        title: 'List the links that were passed on in messages',
        width: 'exact',
        caution: 'They did not come from the user: check each one. A site without a path covers all its pages.',
        additions: [{ path: ['known', 'link-in-message'], value: [cause.link] }],
        ...calls(cause, 'See https://other.example/', `See ${cause.link}`),
      };
