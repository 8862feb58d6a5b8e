import type { HereDoc, Redirect, Redirection } from 'unbash';
import type { Analysis, Outcome, Streams } from './analysis.js';
import { joinPath, normalPath } from './paths.js';
import { concat, isPathKnown, type Scope, unknown, type Value } from './values.js';
import { expandParts, expandText, expandWord } from './words.js';

/** Judges a command's redirections, and runs `work` with the streams that they leave it. */
export function withRedirects(
  analysis: Analysis,
  redirects: readonly Redirection[],
  program: string,
  scope: Scope,
  streams: Streams,
  work: (streams: Streams) => Outcome,
): Outcome {
  if (redirects.length === 0) return work(streams);
  const inner: Streams = { ...streams, terminal: false };
  const written: { path: string; replaced: boolean }[] = [];
  for (const redirect of redirects) {
    const descriptor = redirect.descriptor?.type === 'FileDescriptor' ? redirect.descriptor.value : undefined;
    const feed = (input: Value, inputFile?: string): void => {
      if (!redirect.descriptor || descriptor === 0) Object.assign(inner, { input, inputFile });
    };
    // `{name}>file` sets a variable.
    if (redirect.descriptor && descriptor === undefined)
      analysis.opaque(program, 'unresolved', redirect.operator, scope);
    if (redirect.type === 'HereDoc') feed(hereDocument(analysis, redirect, scope));
    else if (!redirect.target) analysis.opaque(program, 'unresolved', redirect.operator, scope);
    else if (redirect.type === 'HereString') feed(expandText(analysis, redirect.target, scope));
    else {
      const isOutput = redirect.operator.includes('>') && (!redirect.descriptor || descriptor === 1);
      if (isOutput) inner.output = [];
      const isCopy = redirect.operator.endsWith('&');
      if (redirect.operator.startsWith('<') ? descriptor : isCopy && !/^[12-]$/.test(redirect.target.text))
        analysis.opened.crossed = true;
      if (redirect.operator.startsWith('<')) feed(unknown('$(cat)'));
      for (const target of expandWord(analysis, redirect.target, scope)) {
        const path = fileOf(analysis, redirect, target, program, scope);
        if (path === undefined) continue;
        if (redirect.operator.startsWith('<')) {
          analysis.add(program, { kind: 'read', path });
          if (!/^\/dev\/(?:std|fd)/.test(normalPath(path))) analysis.opened.files.add(path);
          feed(unknown('$(cat)'), path);
        }
        if (redirect.operator.includes('>')) written.push({ path, replaced: isOutput && redirect.operator === '>' });
      }
    }
  }
  const result = work(inner);
  const [only] = inner.output;
  const exact = inner.output !== streams.output && inner.output.length === 1 && only && !only.open;
  for (const { path, replaced } of written)
    analysis.add(program, { kind: 'write', path, content: exact && replaced ? only.text : undefined });
  // `>&2` and `2>&1` can lead output back into a pipe.
  const returns = redirects.some(({ operator }) => operator === '>&' && only && !only.open);
  // Where a redirection fails, the command does not run: not a `cd`, nor an `export`, nor an `echo`.
  const mayFail = !redirects.every(cannotFail);
  if (inner.output !== streams.output || returns || (mayFail && !only?.unlessFails))
    streams.output.push(unknown('$(...)'));
  return mayFail ? { ok: result.ok, failed: [...result.failed, scope] } : result;
}

function cannotFail(redirect: Redirection): boolean {
  return (
    redirect.type !== 'Redirect' || /^(?:>&[12]|[&>]?>\/dev\/null)$/.test(redirect.operator + redirect.target?.text)
  );
}

function hereDocument(analysis: Analysis, { body, delimiter, operator }: HereDoc, scope: Scope): Value {
  const literal = delimiter?.quoted ? body.text : body.text.replace(/\\(?:\n|([\\$`]))/g, '$1');
  const value = body.parts ? expandParts(analysis, body.parts, scope) : { text: literal };
  return operator === '<<-' ? concat([{ ...value, text: value.text.replace(/^\t+/gm, '') }]) : value;
}

/** The file that a redirection opens, if it opens one. */
function fileOf(
  analysis: Analysis,
  { operator }: Redirect,
  target: Value,
  program: string,
  scope: Scope,
): string | undefined {
  if (operator.endsWith('&') && !target.open && /^(?:\d+-?|-)$/.test(target.text)) return undefined;
  if (target.among && operator === '<') {
    for (const path of target.among.folders) analysis.add(program, { kind: 'read', path, tree: target.among.tree });
    return undefined;
  }
  const cwd = target.text.startsWith('/') ? '/' : scope.cwd;
  // Bash itself opens a socket for these names.
  const socket = /^\/dev\/(tcp|udp)\/(.*?)(?:\/([^/]*))?$/s.exec(target.text);
  if (!isPathKnown(target) || cwd === undefined || (socket && target.open)) {
    analysis.opaque(program, 'unresolved', `${operator} ${target.text}`, scope);
    if (socket) analysis.concern(program, 'ask', `${operator} ${target.text}`, scope);
    return undefined;
  }
  if (!socket) return joinPath(cwd, target.text);
  analysis.add(program, { kind: 'send', url: `${socket[1]}://${socket[2]}:${socket[3] ?? ''}` });
  analysis.add(program, { kind: 'output', label: 'outside' });
  return undefined;
}
