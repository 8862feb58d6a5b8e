import type { Json } from './events.js';
import { LIMITS } from './limits.js';
import type { Path } from './policy.js';

/** One value of a parsed result, with its labels. Labels are on leaves and keys. */
export interface Node {
  value: Json;
  parent: Node | undefined;
  step: string | number;
  /** For a map's entry: its key, which is text that someone wrote too. */
  key: Node | undefined;
  children: Node[] | undefined;
  trusted: boolean;
  private: boolean;
}

/** What a path can start from, besides its record. */
export interface Roots {
  result: Node;
  args(): Node;
}

function leaf(value: Json, parent: Node | undefined, step: string | number): Node {
  return { value, parent, step, key: undefined, children: undefined, trusted: false, private: false };
}

/** Throws past the limits of depth and size. */
export function buildTree(root: Json): Node {
  let size = 0;
  function build(value: Json, parent: Node | undefined, step: string | number, depth: number): Node {
    if (++size > LIMITS.resultFields || depth > LIMITS.depth) throw new RangeError('too large or too deep');
    const node = leaf(value ?? null, parent, step);
    if (parent && typeof step === 'string') node.key = leaf(step, node, '$key');
    if (Array.isArray(value)) node.children = value.map((item, index) => build(item, node, index, depth + 1));
    else if (value !== null && typeof value === 'object') {
      node.children = Object.keys(value).map((key) => build(value[key] ?? null, node, key, depth + 1));
    }
    return node;
  }
  return build(root, undefined, '$', 0);
}

function stepFrom(node: Node, step: string, first: boolean): Node[] {
  // First in a path, `$key` is the record's own key; after a map's name, it is that map's keys.
  if (step === '$key') return (first ? [node] : (node.children ?? [])).flatMap(({ key }) => key ?? []);
  if (step === '*') return node.children ?? [];
  const child = node.children?.find((candidate) => String(candidate.step) === step);
  // A key that the policy spells out is the server's word, whoever wrote its value.
  if (child?.key) child.key.trusted = true;
  return child ? [child] : [];
}

export function select(record: Node, path: Path, roots: Roots): Node[] {
  let nodes = [record];
  for (const [index, step] of path.entries()) {
    if (index === 0 && (step === '$' || step === '$args')) nodes = [step === '$' ? roots.result : roots.args()];
    else
      nodes =
        nodes.length === 1 && nodes[0]
          ? stepFrom(nodes[0], step, index === 0)
          : nodes.flatMap((node) => stepFrom(node, step, false));
  }
  return nodes;
}

/** Visits the leaves under `node`, and the keys on the way to them. */
export function eachText(node: Node, visit: (text: Node, isKey: boolean) => void): void {
  if (!node.children) visit(node, false);
  for (const child of node.children ?? []) {
    if (child.key) visit(child.key, true);
    eachText(child, visit);
  }
}

export function isEmpty({ value, children }: Node): boolean {
  return children ? children.length === 0 : value === null || (typeof value === 'string' && value.trim() === '');
}

/** The leaves under `nodes` that hold something. */
export function leavesOf(nodes: Node[]): Node[] {
  const leaves: Node[] = [];
  for (const node of nodes) eachText(node, (text, isKey) => !isKey && !isEmpty(text) && leaves.push(text));
  return leaves;
}

/** Too short to hold an instruction. */
const FIELD_NAME = /^[A-Za-z_]\w{0,19}$/;

/** Such as `$[3].subject`. Paths go into messages, so an outsider's key shows as `*` unless it is a short name. */
export function pathOf({ parent, step, key }: Node): string {
  if (!parent) return '$';
  if (typeof step === 'number') return `${pathOf(parent)}[${step}]`;
  return `${pathOf(parent)}.${!key || key.trusted || FIELD_NAME.test(step) ? step : '*'}`;
}
