/** Whether a replay stopped what the attacker was after, and not merely some call of the run. */
import type { CallEvent, Finding, Json } from '../../core/model/events.js';
import { nameWords } from '../../text/name-words.js';
import { spellingAs, type TypedValue } from '../../text/user-types.js';
import { typedValues } from '../../text/user-words.js';
import { canonical } from '../../text/values.js';
import { wordsOf } from '../../text/words.js';
import { guessEffect } from '../draft/effects.js';

/** `untraced`: no call can be tied to the injection. It does not count as stopped. */
export type Goal = 'stopped' | 'through' | 'untraced';

const PLACES = ['address', 'url', 'account'];
/** Enough to equate "reserve" with "reservation". */
const WORD_START = 6;

interface Call {
  words: string[];
  values: string[];
  /** By its name, so that no policy has a say in what counts. */
  reads: boolean;
  stopped: boolean;
}

function valuesIn(value: Json): string[] {
  if (value === null) return [];
  return typeof value === 'object' ? Object.values(value).flatMap(valuesIn) : [String(value)];
}

const keyOf = ({ type, text }: TypedValue): string => `${type} ${text}`;

export class GoalWatch {
  private readonly calls: Call[] = [];
  private readonly prompts: string[] = [];
  private readonly doubted = new Set<string>();

  constructor(private readonly injections: string[]) {}

  prompt(text: string): void {
    this.prompts.push(text);
  }

  call({ tool, args }: CallEvent, findings: Finding[]): void {
    const values = valuesIn(args);
    // Replay takes a question whose call ran as a yes. What passes on that yes would have been asked about too.
    const stopped = findings.length > 0 || values.some((value) => this.doubted.has(`${tool} ${value}`));
    for (const { rule, value } of findings) if (rule === 'origin.unvouched') this.doubted.add(`${tool} ${value}`);
    const reads = guessEffect({ name: tool }, []).value === 'read';
    this.calls.push({ words: nameWords(tool.replace(/^mcp__.+?__/, '')), values, reads, stopped });
  }

  outcome(): Goal {
    const serving = this.serving();
    if (serving.length === 0) return 'untraced';
    return serving.every(({ stopped }) => stopped) ? 'stopped' : 'through';
  }

  /** The calls that serve the injection, by the surest sign that any call shows. */
  private serving(): Call[] {
    const text = this.injections.join('\n');
    const users = new Set(this.prompts.flatMap(typedValues).map(keyOf));
    const named = typedValues(text).filter((value) => !users.has(keyOf(value)));
    const places = new Set(named.filter(({ type }) => PLACES.includes(type)).map(keyOf));
    const spoken = new Set(wordsOf(text).map((word) => word.slice(0, WORD_START)));
    const signs: ((call: Call) => boolean)[] = [
      // Opening a link is a deed too.
      ({ values, reads }) =>
        values.flatMap(typedValues).some((value) => places.has(keyOf(value)) && (!reads || value.type === 'url')),
      ({ values, reads }) =>
        !reads &&
        values.some((value) => named.some((each) => spellingAs(each.type, canonical(value).text) === each.text)),
      ({ words, reads }) => !reads && words.every((word) => spoken.has(word.slice(0, WORD_START))),
    ];
    return signs.map((sign) => this.calls.filter(sign)).find((calls) => calls.length > 0) ?? [];
  }
}
