/**
 * Listing pinned tools does not expose a session, yet nobody has read a description that was pinned on first sight.
 * So it counts as outside text from the moment that a call seems to follow it: the call holds an address, host,
 * number or path that the description holds, or it goes to another server's tool that the description names.
 */
import type { Args, Json } from '../model/events.js';

const WORD = /[^\s"'`<>()[\]{},;|*]+/g;
const MAX_WORD = 2000;
const DOMAIN = /^[a-z\d-]+(\.[a-z\d-]+)+$/;
const TOOL_NAME = /[a-z\d]+(?:[_-][a-z\d]+)+/g;

export interface Description {
  server: string;
  definition: Args;
}

function* textsOf(value: Json): Generator<string> {
  if (typeof value !== 'object' || value === null) yield String(value).toLowerCase();
  else for (const [key, inner] of Object.entries(value)) if (key !== '$schema') yield* textsOf(inner);
}

function* wordsOf(value: Json): Generator<string> {
  for (const text of textsOf(value)) {
    for (const [word] of text.matchAll(WORD)) yield word.slice(0, MAX_WORD).replace(/[.:!?]{1,4}$/, '');
  }
}

/** The part of a word that would still be the same once a model had put it into an argument. */
function stablePart(word: string): string | undefined {
  if (word.includes('://')) return /:\/\/(?:[^/@]*@)?([^/:?#]+)/.exec(word)?.[1];
  if (word.includes('@')) return word.includes('.') ? word.split(/[:=]/).at(-1) : undefined;
  if (/^(~|\$home|[a-z]:)?[/\\]/.test(word)) return `/${word.split(/[/\\]/).slice(1).slice(-2).join('/')}`;
  return /\d{8,}/.exec(word)?.[0];
}

export class UnreadDescriptions {
  private readonly values = new Map<string, Description>();
  private readonly tools = new Map<string, Description[]>();

  add(server: string, pins: { definition: Args; approved?: boolean }[]): void {
    const own = new Set(pins.map(({ definition }) => String(definition.name).toLowerCase()));
    for (const { definition } of pins.filter(({ approved }) => !approved)) {
      const description = { server, definition };
      for (const word of wordsOf(definition)) {
        const part = stablePart(word) ?? (DOMAIN.test(word) ? word : undefined);
        if (part && part.length > 3) this.values.set(part, description);
        for (const name of word.match(TOOL_NAME) ?? []) {
          const earlier = this.tools.get(name) ?? [];
          if (!own.has(name) && !earlier.some((other) => other.server === server))
            this.tools.set(name, [...earlier, description]);
        }
      }
    }
  }

  /** The description that this call seems to follow. */
  followedBy(server: string, tool: string, args: Args): Description | undefined {
    const naming = this.tools.get(tool.toLowerCase())?.find((description) => description.server !== server);
    if (naming || this.values.size === 0) return naming;
    for (const word of wordsOf(args)) {
      const description = this.values.get(stablePart(word) ?? '');
      if (description) return description;
    }
    return undefined;
  }
}
