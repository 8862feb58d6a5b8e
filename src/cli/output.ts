import Table from 'cli-table3';
import { printable } from '../text/printable.js';

export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

/** JSON that is safe in a terminal: controls and invisible characters are escaped, and read back the same. */
export function jsonText(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (found) =>
    found.split('').map(escaped).join(''),
  );
}

/** One JSON value on one line. */
export function printJson(value: unknown): void {
  print(jsonText(value));
}

const NO_BORDERS = Object.fromEntries(
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid'
    .split(' ')
    .map((part) => [part, '']),
);

/** A plain table. Cells may hold outside text. */
export function table(head: string[], rows: (string | number)[][]): string {
  const style = { head: [], border: [], 'padding-left': 0, 'padding-right': 0 };
  const layout = new Table({ head, style, chars: { ...NO_BORDERS, middle: '  ' } });
  for (const row of rows) layout.push(row.map((cell) => printable(String(cell))));
  return layout.toString().replace(/ +$/gm, '');
}

export interface Progress {
  update(text: string): void;
  done(): void;
}

/** Progress on standard error: one rewritten line in a terminal, else a line every few seconds. */
export function progress(): Progress {
  const live = process.stderr.isTTY;
  let shownAt = live ? 0 : Date.now();
  return {
    update(text) {
      if (Date.now() - shownAt < (live ? 100 : 3000)) return;
      shownAt = Date.now();
      process.stderr.write(
        live ? `\r\x1b[K${printable(text, (process.stderr.columns || 80) - 1)}` : `${printable(text)}\n`,
      );
    },
    done() {
      if (live) process.stderr.write('\r\x1b[K');
    },
  };
}
