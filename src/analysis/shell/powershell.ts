/** Weir does not parse PowerShell. It lets through plain words that only look, and asks about the rest in any session. */
import { analyse, type Surroundings } from './index.js';
import type { Operation } from './operations.js';

/** No variable, escape, block, subexpression or redirection. */
const PLAIN_LINE = /^[\w .,:;|/\\*?=~'"@+-]*$/;
const LOOKS =
  /^(?:(?:Get|Select|Test|Measure|Format|Sort|Resolve|Compare)-[a-z]+|Write-(?:Host|Output)|Out-(?:String|Null)|ls|dir|cat|type|pwd|echo)$/i;
/** A program's arguments mean the same in both shells where they hold none of these. */
const DIFFERS = /[\\*?~@,]|--%/;
/** Aliases of cmdlets, or other programs on Windows, that share a name with a program which is described. */
const NAMESAKES =
  /^(?:cd|pushd|cp|mv|rm|rmdir|mkdir|tee|curl|wget|kill|set|sort|sc|sleep|eval|source|export|[^a-z].*)$/i;

export function analysePowerShell(line: string, surroundings: Surroundings): Operation[] {
  const dir = surroundings.cwd;
  const own = { program: 'PowerShell', flow: 0 };
  const read = (command: string): Operation[] | undefined => {
    const [name = ''] = command.split(' ');
    if (LOOKS.test(name)) return [];
    if (NAMESAKES.test(name) || DIFFERS.test(command)) return undefined;
    const operations = analyse(command, surroundings);
    return operations.some((each) => each.kind === 'concern' && each.concern.startsWith('un')) ? undefined : operations;
  };
  // A separator inside quotes would be taken for the end of a command.
  const splits = PLAIN_LINE.test(line) && line.length < 10_000 && !/["'].*[;|].*["']/.test(line);
  const commands = splits
    ? line
        .split(/[;|]/)
        .flatMap((command) => command.trim() || [])
        .map(read)
    : [undefined];
  const unread: Operation[] = [
    { ...own, kind: 'concern', concern: 'unparsed', command: 'Weir does not parse PowerShell', dir },
    { ...own, kind: 'code', text: line.replaceAll('\\', '/').replace(/\$env:(?:USERPROFILE|HOME)/gi, '~'), dir },
  ];
  return [
    ...(commands.includes(undefined) ? unread : commands.flatMap((operations) => operations ?? [])),
    { ...own, kind: 'output', label: 'outside' },
  ];
}
