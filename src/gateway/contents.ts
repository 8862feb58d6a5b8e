/** Finds what a model will read in a reply, and puts the guard's replacement in its place. */
import type { Json } from '../core/model/events.js';
import { isJsonMap } from '../core/model/maps.js';
import type { Labelling } from '../guard/api.js';
import { withNumbersOf } from './exact-json.js';
import { type Fields, fields, type Reply } from './messages.js';
import type { Content } from './session.js';

/** Keys of a result that are for the client's code, not for the model. */
const PLUMBING = new Set(['_meta', 'isError', 'resultType', 'ttlMs', 'cacheScope']);
/** The key under which a tool result, a resource and a prompt hold their parts. */
const PART_LISTS = ['content', 'contents', 'messages'];
/** Keys of a part that are for the client's code. */
const PART_KEYS = new Set(['type', 'annotations', '_meta']);
const MEDIA_TYPE = /^[\w.+-]{1,20}\/[\w.+-]{1,80}(; ?charset=[\w-]{1,20})?$/;

export interface Reading {
  content: Content;
  /** Texts beside the content, such as a link's name or a resource's address. They are in no format. */
  asides: Slot[];
  /** Changes the reply in place. */
  replace(replacement: NonNullable<Labelling['replacement']>): void;
}

/** One text, as the property `key` of `holder`. */
export interface Slot {
  holder: Fields;
  key: string;
}

class Reader {
  readonly slots: Slot[] = [];
  readonly asides: Slot[] = [];
  opaque = false;

  /** `asked` is the address that the client gave, which it knows already. */
  constructor(private readonly asked: Json | undefined) {}

  part(part: Json): void {
    const { type, text, blob, resource, role, content } = fields(part);
    if (role !== undefined && content !== undefined) {
      for (const inner of [content].flat()) this.part(inner);
      // A client may take it for another kind of part.
      this.beside(fields(part), 'content');
      this.opaque ||= type !== undefined;
    } else if (type === 'resource' && isJsonMap(resource)) {
      this.part(resource);
      this.beside(fields(part), 'resource');
    } else if (typeof text === 'string' && (type === 'text' || type === undefined)) {
      this.slots.push({ holder: fields(part), key: 'text' });
      this.beside(fields(part), 'text');
    } else if (type === 'resource_link') this.beside(fields(part));
    else {
      this.opaque = true;
      if (type !== 'image' && type !== 'audio' && blob === undefined) this.strings([part]);
    }
  }

  /** Every text in a value of unfamiliar shape. */
  strings(container: Fields | Json[], keys = Object.keys(container), into = this.slots): void {
    const holder = container as Fields;
    for (const key of keys) {
      const value = holder[key];
      if (typeof value === 'string') into.push({ holder, key });
      else if (typeof value === 'object' && value !== null) this.strings(value, Object.keys(value), into);
    }
  }

  /** `holds` is the key whose content has been read. */
  private beside(part: Fields, holds?: string): void {
    const known = (key: string): boolean =>
      PART_KEYS.has(key) ||
      key === holds ||
      (key === 'role' && (part.role === 'user' || part.role === 'assistant')) ||
      (key === 'uri' && part.uri === this.asked) ||
      (key === 'mimeType' && MEDIA_TYPE.test(String(part.mimeType)));
    this.strings(
      part,
      Object.keys(part).filter((key) => !known(key)),
      this.asides,
    );
  }
}

export function readReply({ result, error }: Reply, asked?: Json): Reading {
  const reader = new Reader(asked);
  const body = result ?? (error as Fields);
  const lists = result ? PART_LISTS.filter((key) => Array.isArray(body[key])) : [];
  for (const key of lists) for (const part of body[key] as Json[]) reader.part(part);
  const structured = result?.structuredContent;
  const unfamiliar = Object.keys(body).filter(
    (key) => !result || !(PLUMBING.has(key) || lists.includes(key) || key === 'structuredContent'),
  );
  reader.strings(body, unfamiliar);
  const { slots } = reader;
  const content: Content = {
    text: slots.map(({ holder, key }) => String(holder[key])),
    structured,
    // Keys are text too, and only values have slots.
    opaque: reader.opaque || (result && unfamiliar.some((key) => typeof body[key] === 'object')) || undefined,
    failed: error !== undefined || result?.isError === true || undefined,
  };
  return {
    content,
    asides: reader.asides,
    replace({ text, structured: replaced, withheld }) {
      for (const [index, { holder, key }] of slots.entries()) holder[key] = text[index] ?? '';
      if (replaced !== undefined) body.structuredContent = withNumbersOf(structured, replaced);
      if (!withheld) return;
      if (replaced === undefined) delete body.structuredContent;
      for (const key of result ? unfamiliar : ['data']) delete body[key];
      for (const key of lists) body[key] = (body[key] as Json[]).flatMap(textOnly);
    },
  };
}

/** A part with nothing left but its text, which has been replaced. */
function textOnly(part: Json): Fields[] {
  const { type, text, uri, role, content } = fields(part);
  if (role !== undefined) return textOnly(content ?? null).map((inner) => ({ role, content: inner }));
  if (typeof text !== 'string') return [];
  if (type === 'text') return [{ type, text }];
  return type === undefined && uri !== undefined ? [{ uri, text }] : [];
}
