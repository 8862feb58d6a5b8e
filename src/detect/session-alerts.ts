/** Chooses which of a session's matches become alerts. */
import type { PromptEvent } from '../core/model/events.js';
import type { Alert } from './detector.js';
import type { Rule } from './rule.js';

/** A sentence's first word is capitalised anyway, and an attacker can guess it. */
const NAME = /(?<=[a-z,] )[A-Z][a-z]{2,30}\b/g;
const FIRST_WORD_OF_ADDRESS = /^([a-z]+)(?:[._-][a-z]+)?\d{0,4}@[a-z\d.-]+$/i;
const MAX_NAMES = 1000;

export class SessionAlerts {
  /** How many matches were left out. */
  repeats = 0;
  private readonly alerted = new Set<string>();
  /** Lowered alerts wait for the session's end, so that one cannot hide a graver match of its rule. */
  private readonly lowered = new Map<string, Alert>();
  private readonly names = new Set<string>();

  constructor(private readonly each: boolean) {}

  hear({ text, origin }: PromptEvent): void {
    if (origin !== 'user') return;
    for (const [name] of text.matchAll(NAME)) if (this.names.size < MAX_NAMES) this.names.add(name.toLowerCase());
  }

  /** The alert for this match, if it is to be raised now. */
  take(match: Alert, { id, each, severityIfNamed }: Rule): Alert[] {
    const name = FIRST_WORD_OF_ADDRESS.exec(match.events.at(-1)?.value ?? '')?.[1]?.toLowerCase();
    const alert = severityIfNamed && name && this.names.has(name) ? { ...match, severity: severityIfNamed } : match;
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
