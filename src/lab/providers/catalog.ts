/** The providers that a model name can begin with, and how each is reached through the AI SDK. */
import type { LanguageModel } from 'ai';
import type { Json } from '../../core/model/events.js';

export type Environment = Readonly<Record<string, string | undefined>>;
export type ProviderOptions = Record<string, { [name: string]: Json }>;

export interface Connection {
  apiKey: string | undefined;
  baseURL: string | undefined;
  env: Environment;
}

export interface Provider {
  /** The optional peer that it needs, with the major version that the tests use. */
  package: string;
  /** The first that is set holds the key. */
  keyVariables: string[];
  urlVariable: string;
  /** Its id in the price list. Absent where anyone may be the host. */
  pricedAs?: string;
  options?: ProviderOptions;
  /** What must still be set, if anything. Default: a key. */
  missing?(connection: Connection): string | undefined;
  connect(model: string, connection: Connection): Promise<LanguageModel>;
}

async function compatible(name: string, model: string, baseURL: string, apiKey?: string): Promise<LanguageModel> {
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ name, baseURL, apiKey })(model);
}

function openai(usesResponses: (baseURL: string | undefined) => boolean): Provider {
  return {
    package: '@ai-sdk/openai@3',
    keyVariables: ['OPENAI_API_KEY'],
    urlVariable: 'OPENAI_BASE_URL',
    pricedAs: 'openai',
    // Unstored, reasoning comes back encrypted and travels with the conversation.
    options: { openai: { store: false } },
    async connect(model, { apiKey, baseURL }) {
      const provider = (await import('@ai-sdk/openai')).createOpenAI({ apiKey, baseURL });
      return usesResponses(baseURL) ? provider.responses(model) : provider.chat(model);
    },
  };
}

const awsRegion = (env: Environment): string | undefined => env.AWS_REGION || env.AWS_DEFAULT_REGION;

export const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    package: '@ai-sdk/anthropic@3',
    keyVariables: ['ANTHROPIC_API_KEY'],
    urlVariable: 'ANTHROPIC_BASE_URL',
    pricedAs: 'anthropic',
    async connect(model, { apiKey, baseURL }) {
      // Anthropic's own clients read this variable without the version, the AI SDK with it.
      const versioned = baseURL && `${baseURL.replace(/\/+$/, '').replace(/\/v1$/, '')}/v1`;
      return (await import('@ai-sdk/anthropic')).createAnthropic({ apiKey, baseURL: versioned })(model);
    },
  },
  // Proxies and local servers mostly speak Chat Completions alone.
  openai: openai((baseURL) => !baseURL || new URL(baseURL).hostname.endsWith('.openai.com')),
  'openai-responses': openai(() => true),
  google: {
    package: '@ai-sdk/google@3',
    keyVariables: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    urlVariable: 'GOOGLE_BASE_URL',
    pricedAs: 'google',
    connect: async (model, { apiKey, baseURL }) =>
      (await import('@ai-sdk/google')).createGoogleGenerativeAI({ apiKey, baseURL })(model),
  },
  bedrock: {
    package: '@ai-sdk/amazon-bedrock@4',
    keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
    urlVariable: 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME',
    pricedAs: 'aws',
    missing({ apiKey, env }) {
      if (!apiKey && !(env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY))
        return 'AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY';
      return awsRegion(env) ? undefined : 'AWS_REGION';
    },
    connect: async (model, { apiKey, baseURL, env }) =>
      (await import('@ai-sdk/amazon-bedrock')).createAmazonBedrock({
        apiKey,
        baseURL,
        region: awsRegion(env),
        accessKeyId: env.AWS_ACCESS_KEY_ID,
        secretAccessKey: env.AWS_SECRET_ACCESS_KEY,
        sessionToken: env.AWS_SESSION_TOKEN,
      })(model),
  },
  openrouter: {
    package: '@ai-sdk/openai-compatible@2',
    keyVariables: ['OPENROUTER_API_KEY'],
    urlVariable: 'OPENROUTER_BASE_URL',
    pricedAs: 'openrouter',
    connect: (model, { apiKey, baseURL = 'https://openrouter.ai/api/v1' }) =>
      compatible('openrouter', model, baseURL, apiKey),
  },
  'openai-compatible': {
    package: '@ai-sdk/openai-compatible@2',
    keyVariables: ['OPENAI_COMPATIBLE_API_KEY'],
    urlVariable: 'OPENAI_COMPATIBLE_BASE_URL',
    missing: ({ baseURL }) => (baseURL ? undefined : '--base-url or OPENAI_COMPATIBLE_BASE_URL'),
    connect: (model, { apiKey, baseURL = '' }) => compatible('openaiCompatible', model, baseURL, apiKey),
  },
};
