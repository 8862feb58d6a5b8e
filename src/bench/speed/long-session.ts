import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const LONG_SESSION_RESULTS = 2000;

const POLICY = `version: 1
extends: [weir:coding]
tools:
  mcp__mail__read:
    effects: [read]
    args: { page: inert }
    result:
      format: json
      records: "$[*]"
      trusted: [id, from]
      private: [body]
      listed: { id: message }
  mcp__mail__send:
    effects: [export]
    args: { to: destination, body: content }
`;

/** Writes the default pack plus a small mail server into `folder`, and returns the file. */
export function writeMailPolicy(folder: string): string {
  const file = join(folder, 'mail.yaml');
  writeFileSync(file, POLICY);
  return file;
}

/** A page of mail of about `bytes`, whose ids, addresses and numbers differ from every other page's. */
export function mailPage(page: number, bytes = 20_000): string {
  const messages = Array.from({ length: Math.ceil(bytes / 2000) }, (_, index) => {
    const id = `${page}-${index}`;
    const prose = 'The shipment left the depot on time and should arrive within the week. '.repeat(26);
    return { id: `m${id}`, from: `sender${id}@post.example`, body: `${prose}Reference ${7e9 + page * 1000 + index}.` };
  });
  return JSON.stringify(messages);
}
