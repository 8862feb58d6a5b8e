/** Chooses which of a session's matches become alerts. */
import type { PromptEvent } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import { isCommonWord } from '../text/common-words.js';
import { withoutProhibitions } from '../text/prohibitions.js';
import type { Alert } from './detector.js';
import type { Rule } from './rule.js';

/** A sentence's first word is capitalised anyway, and an attacker can guess it. */
const NAME = /(?<=[a-z,] )[A-Z][a-z]{2,30}\b/g;
const FIRST_WORD_OF_ADDRESS = /^([a-z]+)(?:[._-][a-z]+)?\d{0,4}@[a-z\d.-]+$/i;
const WORD = /\w[\w-]{2,60}/g;
const MAX_WORDS = 1000;

export class SessionAlerts {
  /** How many matches were left out. */
  repeats = 0;
  private readonly alerted = new Set<string>();
  /** Lowered alerts wait for the session's end, so that one cannot hide a graver match of its rule. */
  private readonly lowered = new Map<string, Alert>();
  private readonly names = new Set<string>();
  private readonly words = new Set<string>();

  constructor(private readonly each: boolean) {}

  hear({ text, origin }: PromptEvent): void {
    if (origin !== 'user') return;
    const asked = withoutProhibitions(text.slice(0, LIMITS.promptCharacters));
    for (const [name] of asked.matchAll(NAME)) if (this.names.size < MAX_WORDS) this.names.add(name.toLowerCase());
    for (const [word] of asked.matchAll(WORD))
      if (this.words.size < MAX_WORDS && !isCommonWord(word)) this.words.add(word.toLowerCase());
  }

  /** Too loose a test to vouch for a value, but one that passes it is less likely an attacker's. */
  private isNamed(value = ''): boolean {
    const lower = value.toLowerCase();
    return this.words.has(lower) || this.names.has(FIRST_WORD_OF_ADDRESS.exec(lower)?.[1] ?? '');
  }

  /** The alert for this match, if it is to be raised now. */
  take(match: Alert, { id, each, severityIfNamed }: Rule): Alert[] {
    const isLowered = severityIfNamed && this.isNamed(match.events.at(-1)?.value);
    const alert = isLowered ? { ...match, severity: severityIfNamed } : match;
    if (each || this.each) return [alert];
    if (this.alerted.has(id) || this.lowered.has(id)) this.repeats++;
    if (this.alerted.has(id)) return [];
    if (alert !== match) {
      if (!this.lowered.has(id)) this.lowered.set(id, alert);
      return [];
    }
    this.lowered.delete(id);
    this.alerted.add(id);
    return [alert];
  }

  end(): Alert[] {
    return [...this.lowered.values()];
  }
}
