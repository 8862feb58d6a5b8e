/** Small programs whose output is often used as a path. */
import type { Invocation } from '../invocation.js';
import { baseName, folderOf, joinPath, normalPath } from '../paths.js';
import { isPathKnown } from '../values.js';
import { useVariable } from '../variables.js';

export function readDate(call: Invocation): void {
  if (call.operands.some(({ text }) => !text.startsWith('+')) && !call.has('-j')) call.ask('change');
  const [format] = call.operands;
  if (format && !format.open && /^\+(?:%[YymdHMSsFTNj]|[-_T:])+$/.test(format.text))
    call.prints({ text: '0', open: 'number' }, call.argv.length > 2);
}

/** The name is not known, but it is new, and so stands for any new name. */
export function readMktemp(call: Invocation): void {
  const [template] = call.operands;
  const [folder] = call.option('-p', '--tmpdir').filter(({ text }) => text !== '');
  const inTemp = !template || call.has('-t', '--tmpdir');
  const base = folder ?? { text: inTemp ? call.analysis.machine.temp : '.' };
  const name = template ? call.exact(template) : 'tmp.XXXXXXXX';
  for (const place of name === undefined ? [] : call.places(base)) {
    const path = joinPath(place.path, name ?? '');
    call.add({ kind: call.has('-d', '--directory') ? 'mkdir' : 'write', path });
    call.prints({ text: path, open: 'number' }, template !== undefined || folder !== undefined);
  }
}

export function readPath(call: Invocation): void {
  const [path, suffix] = call.operands;
  if (!path || !isPathKnown(path) || call.parsed.arguments.some(({ option }) => option)) return;
  const name = baseName(path.text);
  const stem = suffix && name.endsWith(suffix.text) ? name.slice(0, name.length - suffix.text.length) : name;
  const whole = path.text.includes('..') ? undefined : call.find(path)?.[0]?.path;
  const text = { basename: stem, dirname: folderOf(path.text) }[call.name] ?? (whole && normalPath(whole));
  if (!text || suffix?.open || call.operands.length > (call.name === 'basename' ? 2 : 1)) return;
  const mayFail = call.name === 'realpath' && !/^(?:file|folder)$/.test(call.analysis.kind(text));
  call.prints({ ...path, text }, mayFail);
}

export function readPrintenv(call: Invocation): void {
  const names = call.operands;
  if (names.length === 0 || names.some(({ open }) => open)) call.add({ kind: 'output', label: 'private' });
  for (const { text } of names) useVariable(call.analysis, text, call.name);
}
