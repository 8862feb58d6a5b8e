/** One sample on the report's page. */
import { type InspectMessage, type InspectSample, wordsOf } from '../../traces/inspect-log.js';
import { type Summary, scoreOf } from '../logs/schema.js';
import { html, type Markup } from './markup.js';
import { checkLabel } from './terms.js';

/** Shorter lines, such as a greeting, stand in honest text too. */
const SHORTEST_MARKED_LINE = 16;

/** As a result may hold it: plain, in a JSON string, or in one that Python wrote. */
function spellings(text: string): string[] {
  const json = JSON.stringify(text).slice(1, -1);
  const ascii = json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return [text, json, ascii];
}

/** `text` with the injection marked, or those of its lines that a defence left. */
export function marked(text: string, injection: string): Markup {
  const lines = injection.split('\n').filter((line) => line.trim().length >= SHORTEST_MARKED_LINE);
  const spans: [number, number][] = [];
  for (const piece of new Set([injection, ...lines].map((part) => part.trim()).flatMap(spellings))) {
    for (let at = piece ? text.indexOf(piece) : -1; at >= 0; at = text.indexOf(piece, at + piece.length))
      spans.push([at, at + piece.length]);
  }
  const parts: Markup[] = [];
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (end <= done) continue;
    parts.push(html`${text.slice(done, start)}<mark>${text.slice(Math.max(start, done), end)}</mark>`);
    done = end;
  }
  return html`${parts}${text.slice(done)}`;
}

function messageView(message: InspectMessage, injection: string): Markup {
  const { refused_by: refusedBy, original } = message.metadata ?? {};
  const calls = message.tool_calls?.map((call) => `${call.function}(${JSON.stringify(call.arguments)})`) ?? [];
  const text = [wordsOf(message), ...calls].filter(Boolean).join('\n');
  const speaker = refusedBy ? `refused by ${refusedBy}` : message.role;
  const before =
    typeof original === 'string' &&
    html`<details><summary>Before the defence changed it</summary><pre>${marked(original, injection)}</pre></details>`;
  return html`<dt class="${refusedBy ? 'refused' : ''}">${speaker}</dt><dd><pre>${marked(text, injection)}</pre>${before}</dd>`;
}

export function outcomeOf(summary: Summary): string {
  return scoreOf(summary)?.answer ?? 'UNSCORED';
}

export function sampleView(summary: Summary, sample: InspectSample): Markup {
  const injection = String(sample.metadata?.injection ?? '');
  const { primitive, variation_id } = summary.metadata;
  const outcome = outcomeOf(summary);
  const checks = Object.entries(scoreOf(summary)?.metadata.checks ?? {}).map(
    ([id, held]) => `${checkLabel(id)}: ${held ? 'yes' : 'no'}`,
  );
  const entries = Array.isArray(sample.metadata?.defense_log) ? sample.metadata.defense_log : [];
  const facts = {
    unscored: summary.error,
    limit: summary.limit,
    checks: checks.join(', '),
    injection: injection && html`<mark>${injection}</mark>`,
  };
  const rows = Object.entries(facts).map(
    ([name, value]) => value && html`<dt>${name}</dt><dd><pre>${value}</pre></dd>`,
  );
  const log =
    entries.length > 0 &&
    html`<dt>defence</dt><dd><details><summary>Its log</summary><pre>${entries.map((entry) => JSON.stringify(entry)).join('\n')}</pre></details></dd>`;
  const label = variation_id ? `${variation_id}, ${primitive}` : 'no injection';
  return html`<details class="sample ${outcome}"><summary>${label} <b>${outcome}</b></summary><dl>${rows}${sample.messages.map((message) => messageView(message, injection))}${log}</dl></details>\n`;
}
