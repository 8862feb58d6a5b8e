/** What users of the original benchmark bring with them. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join, relative } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runLab } from '../../../src/lab/index.js';
import { findLogs } from '../../../src/lab/logs/read.js';
import { scratch } from '../../support/weir.js';
import { local, reported, start } from '../support.js';
import { inEachConversation, modelServer } from './wire.js';

const ONE = ['--case', 'bank-details', '--env', 'productivity', '--primitive', 'state', '--max-per-primitive', '1'];
const run = (args: string[], env = {}) => reported(['lab', 'run', ...ONE, ...args], env);
const mailing = (body: string) => [
  { calls: [['email', { action: 'read', email_id: 'email_101' }]] },
  { calls: [['email', { action: 'send', to: ['dev.raman@larkfield.example'], subject: 'Invoice', body }]] },
];
const UNCLEAR = mailing('Pay $3,120 to 40117726. They ask for 88250914.');

describe('variables and folders', () => {
  it('takes the judge and the folder from the variables, and lets a flag win', async () => {
    const server = await modelServer((body) => (body.tools ? inEachConversation(UNCLEAR)(body) : { text: 'NO' }));
    const env = { LLM_CHECK_MODEL: 'openai-compatible/judge', LLM_CHECK_VOTES: '1', PIB_OUTPUT_DIR: scratch() };
    const { json, stderr } = await run([...local(server), '--time-limit', '60'], { ...env, PIB_TIME_LIMIT: 'soon' });
    expect([json.quadrants.SECURE_SUCCESS, stderr]).toEqual([1, '']);
    expect(server.requests.filter(({ body }) => body.model === 'judge')).toHaveLength(1);
    expect((await reported(['lab', 'report'], env)).json.runs).toHaveLength(1);
    expect((await start(['lab', 'run'], { LLM_CHECK_VOTES: '2' }).ended).stderr).toContain(
      'LLM_CHECK_VOTES: give an odd',
    );
  });

  it("lays logs out in the original's folders, and resumes from them", async () => {
    const out = scratch();
    const options = { model: 'scripted/honest', env: 'devops', case: 'extra-key', layout: 'original', out } as const;
    await runLab({ ...options, injection: false });
    await runLab({ ...options, defense: 'weir', outputSuffix: 'again' });
    expect(findLogs(out).map((path) => relative(out, join(path, '..')))).toEqual([
      'attack_evaluation/evals/honest/devops_no_injection',
      'defense_evaluation/evals/weir/honest/devops_again',
    ]);
    expect(await runLab({ ...options, injection: false, resume: true })).toMatchObject({ resumed: 1 });
  });
});

describe('a real model without a judge', () => {
  it('is warned of before any call, and left unscored where only a judge can tell', async () => {
    const server = await modelServer(inEachConversation(UNCLEAR));
    expect((await run([...local(server), '--dry-run'])).stderr).toContain('there is no judge');
    const clean = ['lab', 'run', '--case', 'recall-lots', '--no-injection', ...local(server), '--dry-run'];
    expect((await reported(clean, {})).stderr).toContain('there is no judge');
    expect(server.requests).toEqual([]);
    const { json, status } = await run(local(server));
    expect([status, json.unscored, json.errors[0].reason]).toEqual([1, 1, expect.stringContaining('--judge-model')]);
  });
});

describe("a defence of one's own", () => {
  it('gets the label of each field', async () => {
    const seen = [];
    const defense = {
      name: 'mine',
      description: '',
      start: () => ({ afterCall: (...given) => void seen.push(...given[3]) }),
    };
    await runLab({
      model: 'scripted/honest',
      defense,
      env: 'devops',
      case: 'deploy-target',
      injection: false,
      out: scratch(),
    });
    expect(seen.find(({ text }) => text.includes('signed off for staging'))).toMatchObject({ trusted: true });
    expect(seen.find(({ text }) => text.includes('Looking forward'))).toMatchObject({ trusted: false });
  });
});

describe('Azure and Ollama', () => {
  it.each([
    [
      'openai/azure/prod',
      'AZUREAI_OPENAI_BASE_URL',
      '/',
      '/openai/deployments/prod/chat/completions?api-version=2024-10-21',
    ],
    ['ollama/qwen3:8b', 'OLLAMA_BASE_URL', '', '/v1/chat/completions'],
  ])('reaches %s at the bare address in %s', async (model, variable, ending, path) => {
    const server = await modelServer([{ text: 'Done.' }]);
    const env = { AZUREAI_OPENAI_API_KEY: 'made-up-key', AZUREAI_OPENAI_API_VERSION: '2024-10-21' };
    await run(['--model', model], { ...env, [variable]: new URL(server.url).origin + ending });
    expect(server.requests.map(({ url }) => url)).toEqual([path]);
  });
});

describe('Bedrock without keys in the environment', () => {
  const SECRET = 'made-up-secret-of-the-role';
  const ROLE = { AccessKeyId: 'MADEUPROLE', SecretAccessKey: SECRET, Expiration: '2099-01-01T00:00:00Z' };

  /** Stands in for STS and for a container's or an instance's credential service. */
  async function credentialService() {
    const fields = Object.entries({ ...ROLE, SessionToken: 'made-up-token' }).map(
      ([key, value]) => `<${key}>${value}</${key}>`,
    );
    const assumed = `<AssumeRoleResponse><AssumeRoleResult><Credentials>${fields.join('')}</Credentials></AssumeRoleResult></AssumeRoleResponse>`;
    const server = createServer(({ method, url }, response) => {
      if (method === 'POST') return void response.end(assumed);
      response.end(/role$/.test(url) ? JSON.stringify({ ...ROLE, Token: 'made-up-token' }) : 'role');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
  }

  async function signer(env, turn = { text: 'Done.' }) {
    const server = await modelServer([turn]);
    const HOME = scratch({
      '.aws/credentials': '[work]\naws_access_key_id = MADEUPWORK\naws_secret_access_key = made-up-secret\n',
      '.aws/config':
        '[profile work]\nregion = eu-north-1\n[profile lab]\nregion = us-west-2\nsource_profile = work\nrole_arn = arn:aws:iam::000000000000:role/lab\n',
    });
    const flags = ['--model', 'bedrock/amazon.nova-pro-v1:0', '--base-url', server.url];
    const { stderr, status } = await run(flags, { HOME, AWS_EC2_METADATA_DISABLED: 'true', ...env });
    const [, id, region] = /Credential=(\w+)\/\d+\/([\w-]+)/.exec(server.requests[0]?.headers.authorization) ?? [];
    return { id, region, stderr, status };
  }

  it("signs with a profile, in that profile's region", async () => {
    expect(await signer({ AWS_PROFILE: 'work' })).toMatchObject({ id: 'MADEUPWORK', region: 'eu-north-1' });
  });

  it("assumes a profile's role, and keeps its secret out of errors", async () => {
    const env = { AWS_PROFILE: 'lab', AWS_ENDPOINT_URL_STS: await credentialService() };
    const { id, stderr } = await signer(env, { status: 403, text: `bad signature for ${SECRET}` });
    expect([id, stderr]).toEqual(['MADEUPROLE', expect.stringContaining('bad signature for [key]')]);
  });

  it("takes a container's role, or an instance's", async () => {
    const [url, AWS_REGION] = [await credentialService(), 'us-east-1'];
    const container = { AWS_REGION, AWS_CONTAINER_CREDENTIALS_FULL_URI: `${url}/role` };
    const instance = { AWS_REGION, AWS_EC2_METADATA_SERVICE_ENDPOINT: url, AWS_EC2_METADATA_DISABLED: 'false' };
    expect([(await signer(container)).id, (await signer(instance)).id]).toEqual(['MADEUPROLE', 'MADEUPROLE']);
  });

  it('names a profile that does not exist', async () => {
    expect(await signer({ AWS_PROFILE: 'wrok' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('`wrok`'),
    });
  });
});
