/** Walks a JSON Schema, as far as a policy can name its parts. */
import type { Json } from '../../core/model/events.js';
import { type Fields, fields, records } from '../../gateway/messages.js';

export const MAX_DEPTH = 4;
const MAX_LEAVES = 500;
const MAX_INDIRECTIONS = 3;
/** In a policy, any other key would name other arguments too. Left out, it counts as a control argument. */
export const PLAIN_KEY = /^[A-Za-z_][\w-]{0,39}$/;

export interface SchemaLeaf {
  /** `*` is any item of a list. A list of plain values is one leaf. */
  path: string[];
  schema: Fields;
}

/** A schema with its local references followed, and its alternatives laid over each other. */
function flattened(schema: Json | undefined, root: Fields, depth = 0): Fields {
  const { anyOf, oneOf, allOf, $ref, ...own } = fields(schema);
  const [, group = '', name = ''] = /^#\/(\$defs|definitions)\/(.+)$/.exec(String($ref)) ?? [];
  const others = depth < MAX_INDIRECTIONS ? records([anyOf, oneOf, allOf, fields(root[group])[name]].flat()) : [];
  const all = [...others.slice(0, 20).map((other) => flattened(other, root, depth + 1)), own];
  const merged: Fields = Object.assign({}, ...all.filter(({ type }) => type !== 'null'));
  if (merged.properties) merged.properties = Object.assign({}, ...all.map(({ properties }) => fields(properties)));
  if (Array.isArray(merged.type)) merged.type = merged.type.find((type) => type !== 'null') ?? 'null';
  return merged;
}

export function leavesOfSchema(schema: Json | undefined): SchemaLeaf[] {
  const root = fields(schema);
  const leaves: SchemaLeaf[] = [];
  const visit = (part: Json | undefined, path: string[]): void => {
    if (leaves.length >= MAX_LEAVES) return;
    const shape = flattened(part, root);
    const items = flattened(shape.items, root);
    const properties = Object.entries(fields(shape.properties)).filter(([key]) => PLAIN_KEY.test(key));
    if (path.length < MAX_DEPTH && items.properties) visit(items, [...path, '*']);
    else if (path.length === 0 || (path.length < MAX_DEPTH && properties.length > 0))
      for (const [key, inner] of properties) visit(inner, [...path, key]);
    else leaves.push({ path, schema: shape.items ? items : shape });
  };
  visit(root, []);
  return leaves;
}

export function isNumber({ type }: Fields): boolean {
  return type === 'number' || type === 'integer';
}

export function isChoice(schema: Fields): boolean {
  return schema.type === 'boolean' || Array.isArray(schema.enum);
}

export function isTime({ format }: Fields): boolean {
  return /^(date|time|date-time|duration)$/.test(String(format));
}
