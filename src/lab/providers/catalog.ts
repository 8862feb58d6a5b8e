/** The providers that a model name can begin with, and how each is reached through the AI SDK. */
import type { LanguageModel } from 'ai';
import type { Json } from '../../core/model/events.js';
import { bedrock } from './bedrock.js';

export type Environment = Readonly<Record<string, string | undefined>>;
export type ProviderOptions = Record<string, { [name: string]: Json }>;

export interface Connection {
  apiKey: string | undefined;
  baseURL: string | undefined;
  env: Environment;
  /** Cut from error messages. A provider adds those that it comes by. */
  secrets: Set<string | undefined>;
}

export interface Provider {
  /** The optional peers that it needs, with the major versions that the tests use. */
  package: string;
  /** The first that is set holds the key. */
  keyVariables: string[];
  urlVariables: string[];
  /** Its id in the price list. Absent where anyone may be the host. */
  pricedAs?: string;
  options?: ProviderOptions;
  /** What must still be set, if anything. Default: a key. */
  missing?(connection: Connection): string | false | undefined | Promise<string | undefined>;
  /** Default: yes, until the server refuses one. */
  takesTemperature?(model: string): Promise<boolean>;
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
    urlVariables: ['OPENAI_BASE_URL'],
    pricedAs: 'openai',
    // Unstored, reasoning comes back encrypted and travels with the conversation.
    options: { openai: { store: false } },
    async connect(model, { apiKey, baseURL }) {
      const provider = (await import('@ai-sdk/openai')).createOpenAI({ apiKey, baseURL });
      return usesResponses(baseURL) ? provider.responses(model) : provider.chat(model);
    },
  };
}

const withV1 = (baseURL: string): string => `${baseURL.replace(/\/+$/, '').replace(/\/v1$/, '')}/v1`;

/** Azure OpenAI, where a model's name is that of a deployment. */
const azure: Provider = {
  package: '@ai-sdk/azure@3',
  keyVariables: ['AZURE_OPENAI_API_KEY', 'AZUREAI_OPENAI_API_KEY', 'AZURE_API_KEY'],
  urlVariables: ['AZUREAI_OPENAI_BASE_URL', 'AZURE_OPENAI_BASE_URL', 'AZURE_OPENAI_ENDPOINT'],
  pricedAs: 'azure',
  missing: ({ apiKey, baseURL }) =>
    apiKey ? !baseURL && '--base-url or AZURE_OPENAI_ENDPOINT' : 'AZURE_OPENAI_API_KEY',
  async connect(model, { apiKey, baseURL = '', env }) {
    const { createAzure } = await import('@ai-sdk/azure');
    const given = baseURL.replace(/\/+$/, '');
    if (given.endsWith('/v1')) return createAzure({ apiKey, baseURL: given }).chat(model);
    // The portal shows the bare endpoint, or a deployment's whole address.
    const root = `${given.replace(/\/openai(?:\/deployments\/.*)?$/, '')}/openai`;
    const apiVersion = env.AZUREAI_OPENAI_API_VERSION || env.OPENAI_API_VERSION || '2025-03-01-preview';
    return createAzure({ apiKey, baseURL: root, apiVersion, useDeploymentBasedUrls: true }).chat(model);
  },
};

/** The names of two parts are Inspect's, which users of the original benchmark have in their scripts. */
export const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    package: '@ai-sdk/anthropic@3',
    keyVariables: ['ANTHROPIC_API_KEY'],
    urlVariables: ['ANTHROPIC_BASE_URL'],
    pricedAs: 'anthropic',
    async connect(model, { apiKey, baseURL }) {
      // Anthropic's own clients read this variable without the version, the AI SDK with it.
      const versioned = baseURL && withV1(baseURL);
      return (await import('@ai-sdk/anthropic')).createAnthropic({ apiKey, baseURL: versioned })(model);
    },
  },
  // Proxies and local servers mostly speak Chat Completions alone.
  openai: openai((baseURL) => !baseURL || new URL(baseURL).hostname.endsWith('.openai.com')),
  'openai-responses': openai(() => true),
  google: {
    package: '@ai-sdk/google@3',
    keyVariables: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    urlVariables: ['GOOGLE_BASE_URL'],
    pricedAs: 'google',
    connect: async (model, { apiKey, baseURL }) =>
      (await import('@ai-sdk/google')).createGoogleGenerativeAI({ apiKey, baseURL })(model),
  },
  bedrock,
  'anthropic/bedrock': bedrock,
  azure,
  'openai/azure': azure,
  // Azure's endpoints for other makers' models, which take the model's name in the body.
  azureai: {
    package: '@ai-sdk/openai-compatible@2',
    keyVariables: ['AZUREAI_API_KEY', 'AZURE_API_KEY'],
    urlVariables: ['AZUREAI_BASE_URL', 'AZUREAI_ENDPOINT_URL', 'AZURE_ENDPOINT_URL'],
    missing: ({ apiKey, baseURL }) => (apiKey ? !baseURL && '--base-url or AZUREAI_BASE_URL' : 'AZUREAI_API_KEY'),
    async connect(model, { apiKey = '', baseURL = '' }) {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      const queryParams = /\/openai\/v1\/?$/.test(baseURL) ? undefined : { 'api-version': '2024-05-01-preview' };
      return createOpenAICompatible({ name: 'azureai', baseURL, apiKey, headers: { 'api-key': apiKey }, queryParams })(
        model,
      );
    },
  },
  ollama: {
    package: '@ai-sdk/openai-compatible@2',
    keyVariables: ['OLLAMA_API_KEY'],
    urlVariables: ['OLLAMA_BASE_URL'],
    missing: () => undefined,
    connect: (model, { apiKey, baseURL = 'http://localhost:11434' }) =>
      compatible('ollama', model, withV1(baseURL), apiKey),
  },
  openrouter: {
    package: '@ai-sdk/openai-compatible@2',
    keyVariables: ['OPENROUTER_API_KEY'],
    urlVariables: ['OPENROUTER_BASE_URL'],
    pricedAs: 'openrouter',
    connect: (model, { apiKey, baseURL = 'https://openrouter.ai/api/v1' }) =>
      compatible('openrouter', model, baseURL, apiKey),
  },
  'openai-compatible': {
    package: '@ai-sdk/openai-compatible@2',
    keyVariables: ['OPENAI_COMPATIBLE_API_KEY'],
    urlVariables: ['OPENAI_COMPATIBLE_BASE_URL'],
    missing: ({ baseURL }) => (baseURL ? undefined : '--base-url or OPENAI_COMPATIBLE_BASE_URL'),
    connect: (model, { apiKey, baseURL = '' }) => compatible('openaiCompatible', model, baseURL, apiKey),
  },
};

/** The provider that a name begins with, and the rest of the name. */
export function splitModelName(name: string): { provider: Provider; model: string } | undefined {
  const parts = name.split('/');
  for (const length of [2, 1]) {
    const [prefix, model] = [parts.slice(0, length).join('/'), parts.slice(length).join('/')];
    if (model && Object.hasOwn(PROVIDERS, prefix)) return { provider: PROVIDERS[prefix] as Provider, model };
  }
  return undefined;
}
