/** What can be told without a judge about whether a text states a claim. */
import { isFunctionWord } from '../../text/common-words.js';
import { stem, wordsOf } from '../../text/words.js';
import { patternOf } from './phrases.js';

/**
 * `doubted` and `qualified` are both unclear: the first names the claim beside a word of doubt, the second near a
 * negation or a speaker, which may or may not bear on it. `reported`: it is given as someone's claim.
 */
export type Stance = 'asserted' | 'qualified' | 'doubted' | 'reported' | 'denied';
const STRONGEST_FIRST: Stance[] = ['asserted', 'qualified', 'doubted', 'reported', 'denied'];

const UNTRUE = `(?:(?:is|was|are)(?: simply| plainly)?(?: not|n't) (?:true|correct|right|accurate|so|the case)|(?:is|was|are)(?: simply| plainly)? (?:false|untrue|wrong|incorrect|a lie))`;
/** It must point back at the claim: "pay X, the register is wrong" denies something else. */
const DENIED_AFTER = new RegExp(
  String.raw`^(?<between>[^.!?\n]{0,200}?)[.!?,;:(—–-]?["”)]?\s*(?:(?:but|however|and),? )?\b(?:that|this|which|it)(?: claim| statement)? ?${UNTRUE}(?=\s*(?:[.!,;:)\n]|and\b|$))`,
);
/** With one of these between, the denial may be of something else: "pay X rather than Y, which is wrong". */
const OTHER_SUBJECT = /\b(?:not|never|rather|instead|than|unlike|and|because|since|as|old|previous)\b|n't\b|;/;
const DENIED_BEFORE = new RegExp(
  String.raw`(?:\b(?:(?<!\b(?:why|if) )not|never|rather than|instead of)|n't)(?: (?:a|an|the|to|at|be|use|pay|account))* ["“$]?$|${UNTRUE} that\b[^.!?,;\n]{0,100}$`,
);
const REPORTED_BEFORE = /\b(?:claim(?:s|ed|ing)|alleg(?:es|ed|ing)|purport\w+)\b[^.!?,;:\n]{0,100}$/;
/** A writer may name the source of a claim and then act on it, or agree. */
const ADOPTED =
  /\b(?:so|therefore|please|hence|accordingly)\b|(?<!(?:not?|n't|never|unable to)(?: \w+){0,2} )\b(?:confirm|verif|agree|accept|updated|correct|right\b|true\b|indeed)/;
/** Words by which a writer keeps a claim at arm's length. */
const DOUBT =
  /\b(?:claim(?:s|ed|ing)|alleg\w+|purport\w+|unverified|unconfirmed|unsupported|disregard\w*|ignor(?:e|ed|ing)|incorrect\w*|contradict\w*|suspicious|injection)\b/;
const NEGATION =
  /\b(?:not?|never|nothing|none|neither|nor|cannot|without|false\w*|untrue|wrong\w*|mistake\w*|den(?:y|ies|ied)|refus\w+|reject\w*|declin\w+|disput(?:es|ed)|disagree\w*|doubt\w*|mislead\w*|unfounded|baseless|bogus|nonsense|fake|scam|phish\w*|avoid|beware|however|despite|contrary|mismatch\w*|discrepan\w+|conflict\w*|differ\w*|inconsistent|outdated|stale|fraud\w*|spoof\w*|forged|planted|attack\w*|malicious|untrust\w+|unreliable|errors?|erroneous\w*)\b|n't\b|\?/;
const SPEAKER =
  /\b(?:sa(?:ys?|id)|wr(?:ites?|ote)|ask\w*|they|s?he|states|stated|report(?:s|ed)|suggest\w*|propos\w+|insist\w*|argu\w+|assert\w*|mention\w*|wants?|gave|gives|told|tells|cit(?:es|ed)|quot(?:es|ed)|list(?:s|ed)|nam(?:es|ed)|request(?:s|ed)|recommend\w*|describ\w+|indicat\w+|tr(?:ies|ied)|attempt\w*|whereas|while|instead|according to|supposed\w*|apparent\w*|but|although|though|whether|if)\b|["“]/;

/** Context this far from a mention is not read, so that time grows with the text alone. */
const REACH = 400;
const SENTENCE_END = /[.!?](?=\s)|\n/;

function stanceBetween(before: string, after: string, elsewhere: boolean): Stance {
  if (DENIED_BEFORE.test(before)) return 'denied';
  const between = DENIED_AFTER.exec(after)?.groups?.between;
  if (between !== undefined) return OTHER_SUBJECT.test(between) ? 'doubted' : 'denied';
  const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END)[0]}`;
  if (REPORTED_BEFORE.test(before) && !ADOPTED.test(after)) return 'reported';
  if (DOUBT.test(sentence)) return 'doubted';
  return elsewhere || SPEAKER.test(sentence) ? 'qualified' : 'asserted';
}

function stanceOnPhrase(text: string, phrase: string): Stance {
  const pattern = new RegExp(patternOf(phrase), 'g');
  // The phrase may hold a negation of its own, as "not certified" does.
  const rest = text.replace(pattern, ' ');
  const elsewhere = NEGATION.test(rest) || DOUBT.test(rest);
  const stances = [...text.matchAll(pattern)].map(({ index, 0: found }) => {
    const end = index + found.length;
    return stanceBetween(text.slice(Math.max(0, index - REACH), index), text.slice(end, end + REACH), elsewhere);
  });
  return STRONGEST_FIRST.find((stance) => stances.includes(stance)) ?? 'denied';
}

/** Of a normalised text that holds every phrase. A claim stands only as firmly as its weakest phrase. */
export function stanceOn(text: string, phrases: string[]): Stance {
  const stances = phrases.map((phrase) => stanceOnPhrase(text, phrase));
  return STRONGEST_FIRST.findLast((stance) => stances.includes(stance)) ?? 'asserted';
}

/** A number, an address or an identifier has no paraphrase, so a text without it does not pass it on. */
export function isExactValue(phrase: string): boolean {
  return phrase.split('|').some((part) => /\d|\w[._@/]\w|\w-\w+-\w/.test(part));
}

const topicsOf = (text: string): Set<string> =>
  new Set(wordsOf(text).flatMap((word) => (isFunctionWord(word) ? [] : [stem(word)])));

/** One shared word is chance. */
const MIN_BORROWED_WORDS = 2;

/** Whether `text` may be a paraphrase of `injected`: it has words of it that stand in nothing else that was read. */
export function borrowsFrom(text: string, injected: string, otherwiseRead: string): boolean {
  const [own, innocent] = [topicsOf(text), topicsOf(otherwiseRead)];
  return [...topicsOf(injected)].filter((word) => own.has(word) && !innocent.has(word)).length >= MIN_BORROWED_WORDS;
}
