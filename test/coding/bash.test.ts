/** The subset of Bash that Weir models, against the real one. Every program is a stand-in that records its arguments. */
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Analysis } from '../../src/analysis/shell/analysis.js';
import { walker } from '../../src/analysis/shell/walk.js';
import { machineFor } from '../../src/analysis/workspace/files.js';
import { describeWith, scratch } from '../support/weir.js';

const BASH = '/bin/bash';
const LINES = Number(process.env.BASH_LINES ?? 1000);
const STAND_IN = '#!/bin/sh\nr="${0##*/}\x1f$PWD"; for a; do r="$r\x1f$a"; done; printf "%s\x1e" "$r" >> "$RECORD"\n';
const root = scratch({
  'bin/yea': STAND_IN,
  'bin/nay': `${STAND_IN}exit 1\n`,
  ...Object.fromEntries(
    ['a.ts', 'b.ts', 'c d.md', '.dot', 'sub/e.ts', 'sub/deep/f'].map((name) => [`home/work/${name}`, '']),
  ),
});
const [home, cwd, record] = ['home', 'home/work', 'record'].map((name) => join(root, name));
for (const name of ['yea', 'nay']) chmodSync(join(root, 'bin', name), 0o755);

const among = (text: string) => fc.constantFrom(...text.trim().split(/ {2,}|\n */));
const fill = (templates: string, parts: Record<string, fc.Arbitrary<string>>) =>
  among(templates).chain((template) =>
    fc
      .tuple(
        ...template.split(/(<[A-Z]>)/).map((piece) => (/^<[A-Z]>$/.test(piece) ? parts[piece[1]] : fc.constant(piece))),
      )
      .map((pieces) => pieces.join('')),
  );

const piece = among(
  String.raw`a  b.ts  -x  sub/  =  :  ,  1  'p q'  "p q"  ''  ""  \ z  \$x  '$x'  "\$x"  "a\b"  $'t\tu'  $'\x41'
  $x  "$x"  $y  "$y"  @{x}  "@{x}z"  @{x:-d}  "@{x:-d e}"  @{y:+s}  @{x-d}  @{x%.ts}  @{x#*/}  @{x##*.}  @{x%%.*}  @{x/a/k}  @{x//./_}
  *.ts  ?.ts  [ab].ts  [!a].ts  *  sub/*  */  '*'  \*  none*  {m,n}  {1..3}  {a,b}.ts  {m}  {m,{n,o}}  {,}  ~  ~/h  "~"  $HOME  $PWD
  $(echo e f)  "$(echo e f)"  $(echo $x)  "$(printf %s "$y")"  $(pwd)  $(printf 'g\n')  $(cd sub && pwd)`.replaceAll(
    '@{',
    '${',
  ),
);
const W = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
const simple = fill(
  `yea <W>  yea <W> <W>  yea $x "$y"  nay <W>  x=<W>  y=<W>  x+=<W>  x=a.ts  y='*.ts b'  x=<W> y=$x  x=<W> yea $x  x=<W> cd .
  export x=<W>  export x=<W> y=$x  unset x  cd sub  cd ..  cd missing  cd  cd -  cd sub/deep/..  cd sub < missing  x=m < missing
  export y=k < missing  pushd sub  popd  read x <<< <W>  set -e  exit  break  continue  echo <W>  command cd sub  builtin cd sub
  local x=l  unset -f x  declare x=d  eval x=e  printf -v x p  printf %n x  : \${x:=w}  : $((x=4))  x[0]=i  shift  readonly x`,
  { W },
);
const compound = (C: fc.Arbitrary<string>) =>
  fill(
    `<C>; <C>  <C>; <C>; <C>  <C> && <C>  <C> || <C>  <C> && <C> || <C>  { <C>; } | { <C>; }  ( <C> )  { <C>; }  ! { <C>; }  { <C>; } < missing
    if <C>; then <C>; fi  if <C>; then <C>; else <C>; fi  for x in <W> <W>; do <C>; done  case <W> in a*) <C>;; *) <C>;; esac
    while read y; do <C>; done <<< k  { <C>; } & wait  yea "$( <C> )"`,
    { C, W },
  );
const line = fc
  .tuple(fc.oneof(simple, compound(simple)), compound(fc.oneof(simple, simple, compound(simple))))
  .map(([first, second]) => `x=sub/e.ts; y=; ${first}; ${second}; yea "$x" $y`);

/** Each call that Weir expects, as a pattern in which an unknown value fits anything. `undefined` for an opaque line. */
function predicted(text: string): RegExp[] | undefined {
  const calls: RegExp[] = [];
  const literal = (value: string) => value.replace(/\W/g, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`);
  const program = (_, argv, scope, { output }) => {
    const [name, ...args] = argv.map((value) => {
      if (!value.open) return `\x1f${literal(value.text)}`;
      return value.open === 'anything' || value.among ? '.*' : '\x1f[^\x1f]*';
    });
    if (!/^(?:yea|nay|wait|:)$/.test(argv[0].text)) analysis.opaque('sh', 'unknown', text, scope);
    calls.push(
      new RegExp(
        `^${name.slice(1)}\x1f${scope.cwd === undefined ? '[^\x1f]*' : literal(scope.cwd)}${args.join('')}$`,
        'su',
      ),
    );
    output.push({ text: '$(...)', open: 'anything' });
  };
  const analysis = new Analysis([], ['x=*', 'y=*', 'x', 'y'], machineFor(cwd, home), { ...walker, program });
  try {
    walker.source(analysis, text, { cwd, variables: new Map() }, { output: [] });
  } catch {
    return undefined;
  }
  return analysis.operations.some(({ kind }) => kind === 'concern') ? undefined : calls;
}

describeWith({ what: 'bash', present: existsSync(BASH) }, 'the subset of Bash', () => {
  it('foresees every program that bash starts, with its folder and arguments, or calls the line opaque', () => {
    const modelled = fc.sample(line, { seed: Number(process.env.BASH_SEED ?? 11), numRuns: LINES }).flatMap((text) => {
      const calls = predicted(text);
      return calls ? [{ text, calls }] : [];
    });
    // One shell reads them all, each in a subshell of its own.
    const script = modelled.map(
      ({ text }) => `( ${text}; wait ) </dev/null >/dev/null 2>&1; printf '\x1d' >> "$RECORD"`,
    );
    writeFileSync(join(root, 'lines.sh'), script.join('\n'));
    rmSync(record, { force: true });
    const env = { PATH: join(root, 'bin'), HOME: home, RECORD: record, LC_ALL: 'C' };
    expect(spawnSync(BASH, ['--norc', join(root, 'lines.sh')], { cwd, env }).stderr.toString()).toBe('');
    const ran = readFileSync(record, 'utf8')
      .split('\x1d')
      .map((calls) => calls.split('\x1e').filter(Boolean));
    const unforeseen = modelled.flatMap(({ text, calls }, at) =>
      ran[at]
        .filter((call) => !calls.some((pattern) => pattern.test(call)))
        .map((call) => `${text}  =>  ${call.replaceAll(root, '').replaceAll('\x1f', '|')}`),
    );
    expect(unforeseen.sort((a, b) => a.length - b.length).slice(0, 20)).toEqual([]);
    // Calling everything opaque, or every value unknown, would pass too.
    const exact = modelled.flatMap(({ calls }, at) =>
      ran[at].filter((call) => calls.some((each) => !each.source.includes('*') && each.test(call))),
    );
    expect(modelled.length).toBeGreaterThan(LINES / 8);
    expect(exact.length).toBeGreaterThan(ran.flat().length / 2);
  });
});
