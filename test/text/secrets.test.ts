import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSecrets, redactSecrets } from '../../src/text/secrets.js';

// Made-up values, put together at run time so that no scanner flags this file.
const random = (length: number, alphabet = 'q7ZpK2mVx9RtB4nWc8LdY3hJf6GsE5uA') =>
  Array.from({ length }, (_, index) => alphabet[(index * 7 + 3) % alphabet.length]).join('');
const hex = (length: number) => random(length, '3fa91c07be52d864');
const pem = (edge: string) => `-----${edge} RSA PRIVATE${' '}KEY-----`;

const SECRETS: [kind: string, before: string, secret: string, after?: string][] = [
  ['aws-access-key', 'id ', `AK${'IA'}${random(16, 'QZ7PK2MVX3RTB4NW')}`],
  ['google-key', '?k=', `AI${'za'}${random(35)}`],
  ['github-token', 'x', `gh${'p_'}${random(36)}`],
  ['github-token', 'GH_TOKEN=', `github${'_pat_'}${random(82)}`],
  ['gitlab-token', '', `gl${'pat-'}${random(20)}`],
  ['slack-token', '', `xo${'xb-'}2748193-${random(24)}`],
  ['stripe-key', '', `sk_${'live'}_${random(24)}`],
  ['openai-key', 'one\\n', `sk-${'proj'}-${random(60)}`],
  ['anthropic-key', '', `sk-${'ant'}-api03-${random(90)}`],
  ['npm-token', '//registry.example/:_authToken=', `np${'m_'}${random(36)}`],
  ['model-key', '', `h${'f_'}${random(34)}`],
  ['jwt', 'cookie: s=', `ey${'J'}${random(20)}.ey${'J'}${random(30)}.${random(43)}`, '; path=/'],
  ['webhook', `https://hooks.${'slack'}.com/services/T01AB23CD/B04EF56GH/`, random(24)],
  ['private-key', 'key:\n', `${pem('BEGIN')}\n${random(64)}\n${random(30)}==\n${pem('END')}`, '\nrest'],
  ['private-key', '{"k":"', `${pem('BEGIN')}\\n${random(64)}\\n${pem('END')}`, '\\n"}'],
  ['private-key', '', `${pem('BEGIN')}\n${random(64)}`],
  ['bearer-token', 'curl -H "Authorization: Bearer ', random(30), '" https://api.example'],
  ['basic-auth', '"Authorization": "Basic ', btoa('dana:tr0ub4dor'), '"'],
  ['basic-auth', 'curl -s -u dana:', 'tr0ub4dor', ' https://api.example'],
  ['url-password', 'postgres://app:', 'w1nter@Lake', '@db.example:5432/app'],
  ['url-password', 'redis://:', random(12), '@cache.example'],
  ['assignment', 'AWS_SECRET_ACCESS_KEY=', `${random(20)}/${random(19)}`, '\nREGION=eu'],
  ['assignment', 'export DB_PASSWORD="', 'Winter2031!', '"'],
  ['assignment', 'DB_PASS=', 'hunter2hunter2'],
  ['assignment', '{"apiKey": "', hex(32), '"}'],
  ['assignment', '{\\"client_secret\\":\\"', random(24), '\\"}'],
  ['assignment', 'deploy --token ', random(24), ' --yes'],
  ['assignment', 'https://api.example/?access_token=', random(24), '&page=2'],
];

const HARMLESS = [
  'token: 3f2b8c1e-9d4a-4e7b-8a65-0c1d2e3f4a5b',
  `commit ${hex(40)} fixes the token refresh`,
  'const token = process.env.GITHUB_TOKEN;',
  'password = os.environ["DB_PASSWORD_2"]',
  'secret: config.oauth2.clientSecret',
  'token = base64UrlEncode2x(raw)',
  'password: newPassword2,',
  'curl -H "Authorization: Bearer $TOKEN" https://api.example',
  'Authorization: Bearer ${{ secrets.API_TOKEN_2 }}',
  'API_KEY=your-api-key-here-123',
  'API_KEY=<paste-key-1234567>',
  `GITHUB_TOKEN=gh${'p_'}${'x'.repeat(36)}`,
  `AK${'IA'}IOSFODNN7EXAMPLE`,
  'postgres://postgres:postgres@localhost:5432/test',
  'https://user:${PASSWORD}@host.example',
  'http://localhost:3000/@scope/name',
  'PWD=/home/dana/project2',
  `"next_page_token": "${random(30)}"`,
  'max_tokens: 4096, token_count=1234567890123',
  'secret: prod-db-credentials-v2',
  'the bearer responsibilities are described below',
  `risk-${random(40)}`,
  `${pem('BEGIN')}\n...\n${pem('END')}`,
  'tests passed: 12345678a',
];

describe('findSecrets', () => {
  it.each(SECRETS)('finds %s behind %j', (kind, before, secret, after = '') => {
    const text = before + secret + after;
    expect(findSecrets(text)).toEqual([{ kind, start: before.length, end: before.length + secret.length }]);
    expect(redactSecrets(text)).toBe(`${before}[redacted ${kind}]${after}`);
  });

  it.each(HARMLESS)('leaves %j', (text) => {
    expect(findSecrets(text)).toEqual([]);
  });

  it('gets through a megabyte of near misses', () => {
    for (const unit of ['eyJ', 'eyJ-', '%20eyJ', '://a:', 'token=', 'curl ', 'pass ', 'sk-', pem('BEGIN'), 'a']) {
      expect(findSecrets(`key ${unit.repeat(1e6 / unit.length)}`)).toEqual([]);
    }
  }, 30_000);
});

describe('redactSecrets', () => {
  const piece = fc.oneof(fc.constantFrom(...SECRETS.map((row) => row.slice(1).join('')), ...HARMLESS), fc.string());

  it('is idempotent, and keeps JSON valid', () => {
    const law = fc.property(fc.array(piece), (pieces) => {
      const once = redactSecrets(pieces.join('\n'));
      expect(redactSecrets(once)).toBe(once);
      expect(JSON.parse(redactSecrets(JSON.stringify(pieces)))).toHaveLength(pieces.length);
    });
    fc.assert(law, { seed: 1, numRuns: 200 });
  });
});
