/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [number, number, number, number];

const NAMED = new Map(
  Object.entries({
    transparent: '#0000',
    white: '#fff',
    snow: '#fffafa',
    ivory: '#fffff0',
    ghostwhite: '#f8f8ff',
    whitesmoke: '#f5f5f5',
    black: '#000',
    gray: '#808080',
    grey: '#808080',
    silver: '#c0c0c0',
    red: '#f00',
    green: '#008000',
    blue: '#00f',
    yellow: '#ff0',
    navy: '#000080',
    orange: '#ffa500',
    purple: '#800080',
  }),
);

function fromHex(digits: string): Colour {
  const pairs = digits.length <= 4 ? [...digits].map((digit) => digit + digit) : (digits.match(/../g) ?? []);
  const [red = 0, green = 0, blue = 0, alpha = 255] = pairs.map((pair) => Number.parseInt(pair, 16));
  return [red, green, blue, alpha / 255];
}

function fromHsl(hue: number, saturation: number, lightness: number, alpha: number): Colour {
  const channel = (shift: number): number => {
    const sector = (shift + hue / 30) % 12;
    const reach = saturation * Math.min(lightness, 1 - lightness);
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return [channel(0), channel(8), channel(4), alpha];
}

/** A lower-case CSS colour. Undefined for any other value, such as a gradient. */
export function parseColour(value: string): Colour | undefined {
  const hex = /^#([\da-f]{3,8})$/.exec(NAMED.get(value) ?? value)?.[1];
  if (hex) return fromHex(hex);
  const [, model, list] = /^(rgb|hsl)a?\(([\d\s.,%/deg]+)\)$/.exec(value) ?? [];
  const parts = list?.match(/[\d.]+%?/g);
  if (!parts || parts.length < 3) return undefined;
  const part = (index: number, whole: number): number => {
    const text = parts[index] ?? '1';
    return Number.parseFloat(text) * (text.endsWith('%') ? whole / 100 : 1);
  };
  if (model === 'hsl') return fromHsl(part(0, 360), part(1, 100) / 100, part(2, 100) / 100, part(3, 1));
  return [part(0, 255), part(1, 255), part(2, 255), part(3, 1)];
}

/** Whether text in one colour cannot be made out on the other. */
export function blendsIn(text: Colour, background: Colour | undefined): boolean {
  const gaps = [0, 1, 2].map((index) => (background ? Math.abs((text[index] ?? 0) - (background[index] ?? 0)) : 255));
  return Math.max(...gaps) * text[3] <= 13;
}
