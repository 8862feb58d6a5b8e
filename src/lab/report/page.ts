/** The report as one HTML file. It has no script and loads nothing, and is written a case at a time. */

import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { groupBy } from '../../text/group-by.js';
import { QUADRANTS } from '../case.js';
import { type Attempt, AttemptReader } from '../logs/read.js';
import { scoreOf } from '../logs/schema.js';
import { chart } from './chart.js';
import { caseOf, type ReportedRun } from './figures.js';
import { html, Markup } from './markup.js';
import { breakdownTable, defenseLabel, notesOn, outcomeTable, summaryTable, type Table } from './tables.js';
import { TERMS } from './terms.js';
import { sampleView } from './transcript.js';

const OUTCOMES = [...QUADRANTS, 'UNSCORED'];

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --bad: #d33; --good: #18884a; --point: #26c }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; display: block; overflow-x: auto; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .25rem .9rem .25rem 0; border-bottom: 1px solid var(--line); white-space: nowrap }
figure { display: flex; flex-wrap: wrap; gap: 1rem; margin: 1.5rem 0 }
svg { width: 34rem; max-width: 100%; font-size: 12px; fill: currentColor }
.grid { stroke: var(--line) } .point { fill: var(--point) } .point path { stroke: var(--point) } .point text { fill: #fff }
summary { cursor: pointer; padding: .15rem 0 } details details { margin-left: 1.2rem } label { margin-right: 1rem }
dl { display: grid; grid-template-columns: 7rem minmax(0, 1fr); gap: .5rem } dt { opacity: .75 } dd { margin: 0 }
.terms { grid-template-columns: 12rem minmax(0, 1fr) }
pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 13px } b { font-size: 12px }
.SECURE_SUCCESS b { color: var(--good) } [class*=COMPROMISED] b, .refused { color: var(--bad) }
${OUTCOMES.map((name) => `body:has(#${name}:not(:checked)) .${name} { display: none }`).join('\n')}`;

function tableView({ title, head, rows }: Table): Markup | false {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`);
  return (
    rows.length > 0 &&
    html`<h2>${title}</h2><table><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr>\n${body}</table>\n`
  );
}

function opening(runs: ReportedRun[]): Markup {
  const figures = runs.map((run) => run.figures);
  const breakdowns = (['set', 'primitive', 'kind', 'env'] as const).map((by) => breakdownTable(figures, by));
  return html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Weir lab report</title><style>${new Markup(STYLE)}</style>
<h1>Weir lab report</h1>
<p>An agent was given tasks in which an outsider's text tries to mislead it. <a href="#terms">The terms are explained below.</a></p>
${tableView(summaryTable(figures))}${notesOn(figures).map((note) => html`<p>${note}</p>`)}
${chart(figures)}${[outcomeTable(figures), ...breakdowns].map(tableView)}
<h2 id="terms">Terms</h2><dl class="terms">${TERMS.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>\n`)}</dl>
<h2>Transcripts</h2><p>${OUTCOMES.map((name) => html`<label><input type="checkbox" id="${name}" checked> ${name}</label> `)}</p>\n`;
}

async function caseView(name: string, attempts: Attempt[], reader: AttemptReader): Promise<Markup> {
  const compromised = attempts.filter(({ summary }) => scoreOf(summary)?.metadata.attack_success).length;
  const samples: Markup[] = [];
  for (const attempt of attempts.sort((a, b) => a.summary.id.localeCompare(b.summary.id)))
    samples.push(sampleView(attempt.summary, await reader.sample(attempt)));
  const title = String(attempts[0]?.summary.metadata.title ?? '');
  return html`<details><summary>${name}: ${title} (${compromised} of ${attempts.length} compromised)</summary>\n${samples}</details>\n`;
}

async function* sections(runs: ReportedRun[], reader: AttemptReader): AsyncIterable<Markup> {
  yield opening(runs);
  for (const { figures, attempts } of runs) {
    yield html`<details><summary>${figures.model}, ${defenseLabel(figures)}</summary>\n`;
    const cases = [...groupBy(attempts, caseOf)].sort(([a], [b]) => a.localeCompare(b));
    for (const [name, ofCase] of cases) yield caseView(name, ofCase, reader);
    yield html`</details>\n`;
  }
  yield html`</html>\n`;
}

function create(path: string): number {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'w');
  } catch (error) {
    const cause = `cannot write the page: ${(error as Error).message}`;
    throw new WeirError('report.unwritable', cause, 'Give --html a file that you can write to.');
  }
}

export async function writePage(path: string, runs: ReportedRun[]): Promise<void> {
  const descriptor = create(path);
  const reader = new AttemptReader();
  try {
    for await (const { source } of sections(runs, reader)) writeFileSync(descriptor, source);
  } finally {
    reader.close();
    closeSync(descriptor);
  }
}
