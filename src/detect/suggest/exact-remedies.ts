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
  type Doubted,
  eventsBefore,
  isGrave,
  kindName,
  PROSE,
  type Remedy,
  shortName,
  subject,
  type Way,
} from './remedy.js';

const MAX_LISTED_LENGTH = 200;

export const usersType: Way = (doubt) => {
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

export const harmlessChoice: Way = (doubt) =>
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

export const recurringValue: Way = (doubt, { alike }) => {
  const sessions = new Set(
    alike.filter(({ leaf }) => leaf.value === doubt.leaf.value).map(({ recording }) => recording),
  );
  return sessions.size > 1 && !PROSE.test(String(doubt.leaf.value)) ? knownValue(doubt) : undefined;
};

/** Where data or money can go, no weak origin is narrow enough. */
export const knownPlace: Way = (doubt) => (canonical(doubt.leaf.value).type === 'text' ? undefined : knownValue(doubt));

export const higherCap: Way = (doubt, { alike }) => {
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

export const knownLink: Way = (doubt) =>
  doubt.link === undefined || doubt.link.includes('*')
    ? undefined
    : {
        title: 'List the links that were passed on in messages',
        width: 'exact',
        caution: 'They did not come from the user: check each one. A site without a path covers all its pages.',
        additions: [{ path: ['known', 'link-in-message'], value: [doubt.link] }],
        ...calls(doubt, 'See https://other.example/', `See ${doubt.link}`),
      };
