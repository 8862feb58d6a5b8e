import type { Path, Selector } from '../core/model/policy.js';

const STEP = /\.?([^.[\]\s|][^.[\]|]*)|\[(\*|\d+)\]|\[(?:"([^"]*)"|'([^']*)')\]/y;
const EXTRACTORS = ['links', 'addresses', 'lines', 'tokens'];

/** `labels[*].name` as steps. `.` is the record itself. `undefined` when the text is no path. */
export function parsePath(text: string): Path | undefined {
  if (text === '.') return [];
  const path: Path = [];
  STEP.lastIndex = 0;
  while (STEP.lastIndex < text.length) {
    const step = STEP.exec(text)
      ?.slice(1)
      .find((group) => group !== undefined);
    if (step === undefined) return undefined;
    path.push(step);
  }
  return path.length > 0 ? path : undefined;
}

/** A path, then perhaps `|links`, `|addresses`, `|lines`, `|tokens` or `|before{}after`. */
export function parseSelector(text: string): Selector | undefined {
  const bar = text.indexOf('|');
  const path = parsePath(bar < 0 ? text : text.slice(0, bar).trim());
  if (bar < 0 || !path) return path && { path };
  const extract = text.slice(bar + 1).trimStart();
  return EXTRACTORS.includes(extract) || /^.+\{\}/s.test(extract) ? { path, extract } : undefined;
}

export function formatPath(path: Path): string {
  const text = path.map((step, index) => (step === '*' ? '[*]' : index === 0 ? step : `.${step}`)).join('');
  return text === '' || text === '$' ? 'everything' : text;
}
