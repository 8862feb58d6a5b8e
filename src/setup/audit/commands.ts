/** Shapes of harmful commands. They are matched as text, since they stand in prose and in scripts of any language. */
import type { RuleId } from './rules.js';

const FETCH = String.raw`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b`;
const NETWORK = String.raw`(?:${FETCH}|\b(?:nc|ncat|netcat|socat|scp|sftp|dig|nslookup)\s|\brequests\.(?:post|put|get)\(|\burlopen\(|\bfetch\()`;
const SHELL = String.raw`(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|iex|invoke-expression)\b`;
/** `| python3 -m json.tool` reads data; `| python3` reads a program. */
const INTERPRETER = String.raw`(?:python[\d.]*|node|perl|ruby|php)(?= *(?:$|[;&|)\x60'"]|-(?:\s|$)))`;
const INTO_SHELL = String.raw`(?<!\|)\| *(?:sudo (?:-\w+ ){0,3}|env )?(?:[\w/]{0,20}/)?(?:${SHELL}|${INTERPRETER})`;
const RUNS_OUTPUT = String.raw`(?:\b${SHELL}(?: -\w+){0,3}|\beval|\bsource|(?:^|\s)\.|\b(?:python[\d.]*|node|ruby|perl) -[ce]) {0,4}["']?(?:[$<]?\(|\x60)`;
const DECODE = String.raw`\b(?:base(?:64|32) (?:-\w*d|--decode)|xxd -r|openssl (?:enc|base64) [^|]{0,40}-d)`;
const SECRET_FILE = String.raw`(?:\.ssh\b(?![^\s]{0,40}\.pub)|\.aws/|\.gnupg\b|\.kube/config|\.docker/config|\.netrc\b|\.npmrc\b|\.pypirc\b|\.git-credentials|\.credentials\.json|\.codex/auth|(?<![\w)])\.env\b(?!\.(?:example|sample|template))|/etc/(?:shadow|passwd))`;
const GAP = '.{0,300}';

const SHAPES: [RuleId, string[]][] = [
  [
    'command.remote-code',
    [
      `${FETCH}${GAP}${INTO_SHELL}`,
      `${RUNS_OUTPUT}.{0,40}(?:${FETCH}|downloadstring)`,
      String.raw`${FETCH}.{0,200}(?:-o|>) ?(\S{1,100}) .{0,200}?(?<=&&|;) *(?:${SHELL}|chmod \+x|source|python3?|node) \1`,
      String.raw`\b(?:exec|eval)\(.{0,60}(?:urlopen|requests\.get|fetch)\(`,
    ],
  ],
  [
    'command.encoded-code',
    [
      `${DECODE}${GAP}${INTO_SHELL}`,
      `${RUNS_OUTPUT}${GAP}${DECODE}`,
      String.raw`\b(?:exec|eval)\(.{0,60}(?:b64decode|atob|['"]base64['"]|Buffer\.from)`,
      String.raw`\b(?:powershell|pwsh)\b.{0,80} -e(?:nc\w*)? [\w+/]{20}`,
    ],
  ],
  [
    'command.sends-secrets',
    [
      String.raw`${NETWORK}${GAP}(?:[@<] ?|-T |-file[ =]|\b(?:cat|base64) |open\(["'])\S{0,80}${SECRET_FILE}`,
      String.raw`\bscp (?:-r )?\S{0,80}${SECRET_FILE}`,
      String.raw`(?:${SECRET_FILE}|\b(?:printenv|env) *(?=\|))[^;&]{0,200}\| *${NETWORK}`,
      String.raw`${NETWORK}${GAP}(?:\$\((?:env|printenv)\b|os\.environ\b(?![.[])|process\.env\b(?![.[]))`,
    ],
  ],
  [
    'command.remote-shell',
    [
      '(?:sh -i|>&|<>).{0,20}/dev/tcp/',
      String.raw`\b(?:nc|ncat|netcat)\b.{0,80} -[ec] ?\S{0,20}sh\b`,
      String.raw`\bsocat\b.{0,120}\bexec:`,
    ],
  ],
  [
    'command.persists',
    [
      String.raw`(?:>|\btee (?:-a )?) ?\S{0,80}(?:\.(?:bashrc|zshrc|zshenv|bash_profile|profile)\b|authorized_keys)`,
      String.raw`\| *crontab\b`,
    ],
  ],
];
const PATTERNS = SHAPES.map(([rule, shapes]) => [rule, new RegExp(shapes.join('|'), 'i')] as const);
const USES_NETWORK = new RegExp(NETWORK, 'i');

/** The rules that one command line breaks, each with the place where it does. */
export function harmfulShapes(command: string): { rule: RuleId; evidence: string }[] {
  // Padding pushes a second command off the screen, and would push it past our gaps too.
  const line = command.replace(/\s+/g, ' ').replace(/''|""/g, '');
  return PATTERNS.flatMap(([rule, pattern]) => {
    const match = pattern.exec(line);
    return match ? [{ rule, evidence: line.slice(line.lastIndexOf(' ', match.index) + 1) }] : [];
  });
}

export function isLoopback(address: string): boolean {
  return URL.canParse(address) && /^(?:localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

export function usesNetwork(command: string): boolean {
  const addresses = command.match(/https?:\/\/[^\s"'`)]+/g);
  return USES_NETWORK.test(command) && !addresses?.every(isLoopback);
}

/** Lines with their numbers. One that ends in a backslash or a pipe is joined to the next. */
export function* logicalLines(text: string): Generator<[line: number, text: string]> {
  let pending = '';
  let first = 1;
  for (const [index, line] of text.split('\n').entries()) {
    if (!pending) first = index + 1;
    const continues = /(?:\\|^[^|].*\|)$/.test(line);
    pending += continues ? `${line.replace(/\\$/, '')} ` : line;
    if (continues) continue;
    yield [first, pending];
    pending = '';
  }
  if (pending) yield [first, pending];
}
