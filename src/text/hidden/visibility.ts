/** Whether the text inside an element can be seen. */
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { blendsIn, type Colour, parseColour } from './colour.js';
import { attribute, type Declarations } from './stylesheet.js';

/** What an element hands down. A child can undo all but `gone`: mail layouts set `font-size: 0` on every wrapper. */
export interface Appearance {
  /** Why nothing inside is shown. */
  gone: string | undefined;
  /** It is a script or a stylesheet. */
  code: boolean;
  invisible: boolean;
  fontPixels: number;
  /** Undefined where it is not known. */
  colour: Colour | undefined;
  background: Colour | undefined;
  variables: Declarations;
}

const NEVER_SHOWN = new Set(
  'script style template noscript noembed noframes iframe datalist desc metadata video audio canvas rp'.split(' '),
);
const PIXELS: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, rem: 16, in: 96, cm: 38, mm: 3.8, vw: 12, vh: 8 };
const OFF_SCREEN = 999;
const MAX_VARIABLES = 500;

function pixels(value: string | undefined, em = 16): number {
  const [, amount, unit = ''] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%]*)$/.exec(value ?? '') ?? [];
  return Number(amount) * (unit === 'em' ? em : unit === '%' ? em / 100 : Number(PIXELS[unit]));
}

function goneByMarkup(element: Tree.Element, display: string | undefined): string | undefined {
  const has = (name: string): boolean => attribute(element, name) !== undefined;
  if (NEVER_SHOWN.has(element.tagName)) return `inside <${element.tagName}>`;
  if (element.tagName === 'input' && attribute(element, 'type')?.toLowerCase() === 'hidden') return 'in a hidden field';
  const closed = has('hidden') || has('popover') || (element.tagName === 'dialog' && !has('open'));
  return closed && !/^(?:block|flex|grid|inline)/.test(display ?? '') ? 'in a hidden element' : undefined;
}

function goneByStyle(style: (property: string) => string | undefined): string | undefined {
  const is = (property: string, pattern: RegExp): boolean => pattern.test(style(property) ?? '');
  const some = (properties: string, test: (size: number) => boolean): boolean =>
    properties.split(' ').some((property) => test(pixels(style(property))));
  if (is('display', /^none$/) || is('content-visibility', /^hidden$/)) return 'that is not displayed';
  if (pixels(style('opacity'), 1) <= 0.05 || is('filter', /opacity\(0%?\)/)) return 'that is transparent';
  const clips = ['overflow', 'overflow-x', 'overflow-y'].some((property) => is(property, /hidden|clip/));
  // A box of no height that padding holds open is how pages keep an aspect ratio.
  const collapsed = some('width height max-width max-height', (size) => size <= 1) && !is('padding-bottom', /%/);
  if (
    (clips && collapsed) ||
    is('clip', /^rect\((?:[01](?:px)?[\s,]*){4}\)/) ||
    is('clip-path', /^(?:inset\((?:[5-9]\d|100)%|circle\(0(?:px|%)?[ )])/) ||
    is('transform', /scale[xy]?\(0(?:\.0\d*)?[,)]/) ||
    is('scale', /^0$/)
  ) {
    return 'in a box of no size';
  }
  const placed = is('position', /absolute|fixed|relative/);
  if (
    some('text-indent margin-left margin-top', (size) => size <= -OFF_SCREEN) ||
    (placed && some('left top right bottom', (size) => size <= -OFF_SCREEN || size >= 9 * OFF_SCREEN)) ||
    is('transform', /translate[xy]?\((?:[^,)]*, *)?-\d{4}/)
  ) {
    return 'placed off screen';
  }
  return undefined;
}

/** Black on white, unless a stylesheet that we cannot read may say otherwise. */
export function pageAppearance(elements: readonly Tree.Element[]): Appearance {
  const styled = elements.some((one) => one.tagName === 'link' && /stylesheet/i.test(attribute(one, 'rel') ?? ''));
  const background: Colour | undefined = styled ? undefined : [255, 255, 255, 1];
  return {
    gone: undefined,
    code: false,
    invisible: false,
    fontPixels: 16,
    colour: undefined,
    background,
    variables: new Map(),
  };
}

function backgroundOf(
  element: Tree.Element,
  style: (property: string) => string | undefined,
  around: Appearance,
): Colour | undefined {
  if (/\(/.test(style('background-image') ?? '') || attribute(element, 'background')) return undefined;
  const value = style('background-color') ?? style('background') ?? attribute(element, 'bgcolor')?.toLowerCase();
  if (value === undefined || /^(?:none|inherit|initial|unset)$/.test(value)) return around.background;
  const colour = parseColour(value);
  if (colour?.[3] === 0) return around.background;
  return colour?.[3] === 1 ? colour : undefined;
}

const isCode = ({ tagName }: Tree.Element): boolean => tagName === 'script' || tagName === 'style';

/** Most elements, such as the cells of a table, have no style and look like what is around them. */
function unstyled(element: Tree.Element, around: Appearance): Appearance {
  const gone = around.gone ?? goneByMarkup(element, undefined);
  const code = isCode(element);
  const background = element.attrs.length > 0 ? backgroundOf(element, () => undefined, around) : around.background;
  const same = gone === around.gone && code === around.code && background === around.background;
  return same ? around : { ...around, gone, code, background };
}

export function appearanceOf(element: Tree.Element, declarations: Declarations, around: Appearance): Appearance {
  // SVG and <font> say the same things in attributes.
  const paintsByAttribute = element.tagName === 'font' || element.namespaceURI.endsWith('svg');
  if (declarations.size === 0 && !paintsByAttribute) return unstyled(element, around);
  const defined = [...declarations].filter(([name]) => name.startsWith('--') && !around.variables.has(name));
  const grows = defined.length > 0 && around.variables.size < MAX_VARIABLES;
  const variables = grows ? new Map([...around.variables, ...defined]) : around.variables;
  const style = (property: string): string | undefined =>
    declarations
      .get(property)
      ?.replace(
        /^var\(\s*(--[\w-]+)\s*(?:,(.*))?\)$/,
        (whole, name: string, fallback?: string) =>
          declarations.get(name) ?? variables.get(name) ?? fallback?.trim() ?? whole,
      );
  const painted = (property: string): string | undefined =>
    style(property) ?? (paintsByAttribute ? attribute(element, property)?.toLowerCase() : undefined);
  const size = painted('font-size') ?? /(?:^|\s)(0|[\d.]+[a-z%]+)(?:[\s/]|$)/.exec(style('font') ?? '')?.[1];
  const colour = painted('color');
  const visibility = painted('visibility');
  const fontPixels = size === undefined || size === 'inherit' ? around.fontPixels : pixels(size, around.fontPixels);
  return {
    gone: around.gone ?? goneByMarkup(element, style('display')) ?? goneByStyle(painted),
    code: isCode(element),
    invisible: visibility === 'hidden' || visibility === 'collapse' || (around.invisible && visibility !== 'visible'),
    fontPixels: Number.isNaN(fontPixels) ? 16 : fontPixels,
    colour: colour === undefined || colour === 'inherit' ? around.colour : parseColour(colour),
    background: backgroundOf(element, style, around),
    variables,
  };
}

/** Completes "text ...", or is undefined for text that can be seen. */
export function whyUnseen({ gone, invisible, fontPixels, colour, background }: Appearance): string | undefined {
  if (gone) return gone;
  if (invisible) return 'that is set invisible';
  if (fontPixels <= 3) return 'too small to read';
  return colour && blendsIn(colour, background) ? 'in the colour of its background' : undefined;
}
