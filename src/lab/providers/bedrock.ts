/** Amazon Bedrock: by key, by profile or by role. */
import type { LanguageModel } from 'ai';
import { describeError, WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import type { Connection, Environment, Provider } from './catalog.js';

const ROLE_VARIABLES = [
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
  'AWS_CONTAINER_CREDENTIALS_FULL_URI',
  'AWS_EC2_METADATA_SERVICE_ENDPOINT',
];
const CREDENTIALS =
  "AWS_BEARER_TOKEN_BEDROCK, the AWS_ACCESS_KEY_ID pair, a profile or a role (for an EC2 instance's, AWS_EC2_METADATA_DISABLED=false)";

const hasKey = ({ apiKey, env }: Connection): boolean =>
  Boolean(apiKey || (env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY));

/** The SDK's chain ends at the instance's metadata service, which a machine with no AWS settings should not be sent to. */
const namesRole = (env: Environment): boolean =>
  env.AWS_EC2_METADATA_DISABLED === 'false' || ROLE_VARIABLES.some((name) => env[name]);

const profileName = (env: Environment): string => env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE || 'default';
const sharedFiles = (env: Environment) => ({
  filepath: env.AWS_SHARED_CREDENTIALS_FILE,
  configFilepath: env.AWS_CONFIG_FILE,
});

async function profileOf(env: Environment): Promise<{ region?: string } | undefined> {
  const { parseKnownFiles } = await import('@smithy/core/config');
  return (await parseKnownFiles(sharedFiles(env)))[profileName(env)];
}

async function regionOf(env: Environment): Promise<string | undefined> {
  return env.AWS_REGION || env.AWS_DEFAULT_REGION || (await profileOf(env))?.region;
}

async function fromProfileOrRole({ env, secrets }: Connection, region: string | undefined) {
  const { defaultProvider } = await import('@aws-sdk/credential-provider-node');
  const chain = defaultProvider({ ...sharedFiles(env), profile: profileName(env), clientConfig: { region } });
  // A role's credentials expire during a long run, so each request asks the chain, which renews them.
  const current = async () => {
    const { accessKeyId, secretAccessKey, sessionToken } = await chain();
    secrets.add(secretAccessKey).add(sessionToken);
    return { accessKeyId, secretAccessKey, sessionToken };
  };
  await current().catch((error) => {
    const cause = `AWS gave no credentials for the profile \`${printable(profileName(env))}\`: ${printable(describeError(error), 300)}`;
    throw new WeirError('lab.key', cause, `Sign in again, or give ${CREDENTIALS}. Nothing was sent to a model.`);
  });
  return current;
}

async function connect(model: string, connection: Connection): Promise<LanguageModel> {
  const { apiKey, baseURL, env, secrets } = connection;
  const { createAmazonBedrock } = await import('@ai-sdk/amazon-bedrock');
  const region = await regionOf(env);
  if (!hasKey(connection))
    return createAmazonBedrock({ baseURL, region, credentialProvider: await fromProfileOrRole(connection, region) })(
      model,
    );
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_SESSION_TOKEN: sessionToken,
  } = env;
  secrets.add(secretAccessKey).add(sessionToken);
  return createAmazonBedrock({ apiKey, baseURL, region, accessKeyId, secretAccessKey, sessionToken })(model);
}

export const bedrock: Provider = {
  package: '@ai-sdk/amazon-bedrock@4 @aws-sdk/credential-provider-node@3 @smithy/core@3',
  keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
  urlVariables: ['AWS_ENDPOINT_URL_BEDROCK_RUNTIME', 'BEDROCK_BASE_URL'],
  pricedAs: 'aws',
  async missing(connection) {
    const { env } = connection;
    if (!hasKey(connection) && !namesRole(env) && !(await profileOf(env)))
      return env.AWS_PROFILE ? `the profile \`${printable(env.AWS_PROFILE)}\` in AWS's config files` : CREDENTIALS;
    return (await regionOf(env)) ? undefined : 'AWS_REGION';
  },
  // Bedrock's adapter passes a temperature to every model. Anthropic's knows which of its own refuse one.
  async takesTemperature(model) {
    if (!model.includes('claude')) return true;
    const known = await import('@ai-sdk/anthropic/internal').catch(() => undefined);
    return !known?.getModelCapabilities?.(model).rejectsSamplingParameters;
  },
  connect,
};
