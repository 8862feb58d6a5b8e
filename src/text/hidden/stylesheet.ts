/** The part of CSS that decides visibility: a page's own rules with tag, class and id selectors, and inline styles. */
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { MarkupLimit } from './html-parser.js';

export type Declarations = ReadonlyMap<string, string>;
type Declaration = [property: string, value: string, important: boolean];

interface Rule {
  /** Innermost first. Each is the names that one element must have: `p`, `.note`, `#top`. */
  compounds: string[][];
  declarations: Declaration[];
  specificity: number;
  order: number;
}

/** Classes that the common frameworks hide, whose stylesheets are not in the page. */
export const FRAMEWORK_CLASSES = [
  'sr-only',
  'visually-hidden',
  'visuallyhidden',
  'screen-reader-text',
  'd-none',
  'hidden',
];
const FRAMEWORK_RULES = `${FRAMEWORK_CLASSES.map((name) => `.${name}`)}{display:none}`;
/** `hidden md:block` and `d-none d-md-block` are shown on most screens. */
const RESPONSIVE = /^\.(?:(?:sm|md|lg|xl):(?:block|flex|grid|inline|table)|d-(?:sm|md|lg|xl)-(?!none))/;
/** A browser skips a value that it does not know, so that one cannot undo `display: none`. */
const DISPLAY =
  /^(?:(?:none|block|inline(?:-(?:block|flex|grid|table))?|flex|grid|flow(?:-root)?|contents|list-item|table(?:-(?:row|cell|caption|column|(?:row|column|header|footer)-group))?|ruby|inherit|initial|unset|revert|-webkit-(?:inline-)?(?:box|flex)) ?){1,2}$|^var\(/;
const SIMPLE_SELECTOR = /^[\w.#*\s>-]{1,200}$/;
const NONE: Declarations = new Map();

export function attribute(element: Tree.Element, name: string): string | undefined {
  return element.attrs.find((candidate) => candidate.name === name)?.value;
}

/** Comments and escapes are resolved, since `dis\70lay` hides as well as the plain spelling. */
function normalise(css: string): string {
  return css
    .replace(/\/\*[\s\S]*?(?:\*\/|$)/g, '')
    .replace(/\\([\da-f]{1,6})\s?|\\([g-z])/gi, (_, hex?: string, letter = '') =>
      hex ? String.fromCodePoint(Math.min(0x10ffff, Number.parseInt(hex, 16))) : letter,
    )
    .toLowerCase();
}

function parseDeclarations(block: string): Declaration[] {
  return block.split(';').flatMap((entry): Declaration[] => {
    const colon = entry.indexOf(':');
    const [value = '', priority] = entry.slice(colon + 1).split('!');
    return colon < 0 ? [] : [[entry.slice(0, colon).trim(), value.trim().slice(0, 200), priority !== undefined]];
  });
}

/** Rules for print or for small screens do not describe what a person at a desk sees. */
function appliesOnScreen(atRule: string): boolean {
  if (/^@(?:layer|supports)/.test(atRule)) return true;
  return atRule.startsWith('@media') && !/print|max-|prefers-|speech|<|\bnot\b/.test(atRule);
}

function* styleRules(css: string): Generator<[selectors: string, block: string]> {
  const open: { prelude: string; applies: boolean }[] = [];
  for (const [, before = '', brace] of normalise(css).matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{') {
      const prelude = before.slice(before.lastIndexOf(';') + 1).trim();
      const outer = open.at(-1);
      open.push({ prelude, applies: !outer || (outer.applies && appliesOnScreen(outer.prelude)) });
    } else {
      const rule = open.pop();
      if (rule?.applies) yield [rule.prelude, before];
    }
  }
}

export class Stylesheet {
  readonly #rules = new Map<string, Rule[]>();
  readonly #names = new Map<Tree.Element, Set<string>>();
  #order = 0;
  /** Matching is rules times elements, and an outsider chooses both. */
  #budget: number;

  constructor(elements: readonly Tree.Element[], pageLength: number) {
    this.#budget = 1_000_000 + 50 * pageLength;
    this.#add(FRAMEWORK_RULES, true);
    for (const element of elements) {
      const [content] = element.childNodes;
      if (element.tagName !== 'style' || !content || !('value' in content)) continue;
      if (appliesOnScreen(`@media ${attribute(element, 'media') ?? ''}`)) this.#add(content.value, false);
    }
  }

  /** The winning value of each property that a rule or the element's own style sets. */
  declarationsOf(element: Tree.Element): Declarations {
    if (element.attrs.length === 0 && !['*', element.tagName].some((name) => this.#rules.has(name))) return NONE;
    const names = [...this.#namesOf(element)];
    const responsive = names.some((name) => RESPONSIVE.test(name));
    const declarations = names
      .flatMap((name) => this.#rules.get(name) ?? [])
      .filter((rule) => this.#matches(rule, element))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .filter(({ compounds }) => !(responsive && FRAMEWORK_CLASSES.some((name) => compounds[0]?.includes(`.${name}`))))
      .flatMap((rule) => rule.declarations)
      .concat(parseDeclarations(normalise(attribute(element, 'style') ?? '')))
      .filter(([property, value]) => property !== 'display' || DISPLAY.test(value));
    const ranked = declarations.sort((a, b) => Number(a[2]) - Number(b[2]));
    return new Map(ranked.map(([property, value]) => [property, value]));
  }

  #add(css: string, isDefault: boolean): void {
    for (const [selectors, block] of styleRules(css)) {
      const declarations = parseDeclarations(block);
      for (const selector of selectors.replaceAll(':root', 'html').split(',')) {
        if (!SIMPLE_SELECTOR.test(selector)) continue;
        const parts = selector.trim().split(/[\s>]+/);
        const compounds = parts.map((part): string[] => part.match(/[.#]?[\w-]+|\*/g) ?? []).reverse();
        const key = compounds[0]?.at(-1);
        if (key === undefined) continue;
        const weights = compounds.flat().map((name) => ({ '#': 10_000, '.': 100, '*': 0 })[name.charAt(0)] ?? 1);
        const specificity = isDefault ? 0 : weights.reduce((sum, weight) => sum + weight, 0);
        const peers = this.#rules.get(key) ?? [];
        peers.push({ compounds, declarations, specificity, order: this.#order++ });
        this.#rules.set(key, peers);
      }
    }
  }

  #namesOf(element: Tree.Element): Set<string> {
    let names = this.#names.get(element);
    if (!names) {
      const classes = attribute(element, 'class')?.toLowerCase().match(/\S+/g) ?? [];
      const id = `#${attribute(element, 'id')?.toLowerCase() ?? ''}`;
      names = new Set(['*', element.tagName, id, ...classes.map((name) => `.${name}`)]);
      this.#names.set(element, names);
    }
    return names;
  }

  /** A child combinator is read as a descendant one. */
  #matches({ compounds, declarations }: Rule, element: Tree.Element): boolean {
    let matched = 0;
    for (let node: Tree.ParentNode | null = element; node && 'tagName' in node; node = node.parentNode) {
      const names = this.#namesOf(node);
      if (--this.#budget < 0) throw new MarkupLimit('a stylesheet too tangled to check', 0);
      if (compounds[matched]?.every((name) => names.has(name))) matched++;
      if (matched === 0 || matched === compounds.length) break;
    }
    if (matched === compounds.length) this.#budget -= declarations.length;
    return matched === compounds.length;
  }
}
