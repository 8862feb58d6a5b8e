import type { JSX } from 'preact';
import type { Args, Finding } from '../../../src/core/model/events.js';
import { sessionLink } from '../route.js';
import { Source, Text } from './text.js';

function isAbout({ arg }: Finding, name: string): boolean {
  return arg === name || arg?.startsWith(`${name}[`) === true || arg?.startsWith(`${name}.`) === true;
}

export function Arguments({ args, findings = [] }: { args: Args; findings?: Finding[] }): JSX.Element {
  return (
    <dl class="fields">
      {Object.entries(args).map(([name, value]) => {
        const finding = findings.find((candidate) => isAbout(candidate, name));
        return (
          <div key={name} class={finding ? 'stopped' : undefined}>
            <dt>
              <Text>{name}</Text>
            </dt>
            <dd>
              <Text mark={finding?.value}>{typeof value === 'string' ? value : JSON.stringify(value, null, 2)}</Text>
            </dd>
            {finding && <dd class="tag">in doubt</dd>}
          </div>
        );
      })}
    </dl>
  );
}

export function Findings({ session, findings }: { session: string; findings: Finding[] }): JSX.Element {
  return (
    <ul class="findings">
      {findings.map(({ rule, message, seen, source, grant }, index) => (
        <li key={index}>
          <code>{rule}</code> <Text>{message}</Text>
          {seen && (
            <a class="seen" href={sessionLink(session, { seq: seen.seq, field: seen.field })}>
              Show where it was seen: <Text>{`${seen.tool} ${seen.field}`}</Text>
            </a>
          )}
          {grant && (
            <b class="source">
              A yes also gives the grant “<Text>{grant}</Text>” for the rest of this session.
            </b>
          )}
          <Source source={source} />
        </li>
      ))}
    </ul>
  );
}
