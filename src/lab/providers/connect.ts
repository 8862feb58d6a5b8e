/** Turns a name such as `anthropic/claude-sonnet-4-5` into a model. Nothing is sent until it is called. */
import type { LanguageModel } from 'ai';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { closest } from '../../text/suggest.js';
import type { Model, ModelReply, ModelRequest } from '../model.js';
import {
  type Connection,
  type Environment,
  PROVIDERS,
  type Provider,
  type ProviderOptions,
  splitModelName,
} from './catalog.js';
import { providerError, refusesTemperature } from './classify.js';
import { ProviderError } from './error.js';
import { fromSdkCall, toSdkPrompt, withReasoningDetails } from './messages.js';

type Sdk = typeof import('ai');

export interface ConnectOptions {
  baseUrl?: string;
  /** The AI SDK's `providerOptions`, such as a thinking budget. */
  providerOptions?: ProviderOptions;
  env?: Environment;
}

function parseModelName(name: string): { provider: Provider; model: string } {
  const known = splitModelName(name);
  if (known) return known;
  const [, prefix = name, model = ''] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
  const prefixes = [...Object.keys(PROVIDERS), 'scripted'];
  const near = model && closest(prefix, prefixes);
  throw new WeirError(
    'lab.model',
    `\`${printable(name, 100)}\` is not a model of a known provider`,
    `${near ? `Did you mean \`${near}/\`? ` : ''}Write PROVIDER/MODEL, with one of: ${prefixes.join(', ')}.`,
  );
}

async function connectionOf(
  name: string,
  provider: Provider,
  { baseUrl, env = process.env }: ConnectOptions,
): Promise<Connection> {
  const apiKey = provider.keyVariables.map((variable) => env[variable]?.trim()).find(Boolean);
  const urlVariable = provider.urlVariables.find((variable) => env[variable]);
  const baseURL = baseUrl || (urlVariable && env[urlVariable]);
  const url = baseURL && URL.canParse(baseURL) ? new URL(baseURL) : undefined;
  if (baseURL && (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)) {
    const cause = `${baseUrl ? 'the base URL' : urlVariable} is not an http or https URL without credentials`;
    const remedy = `Write it as http://127.0.0.1:8080/v1, and put the key in ${provider.keyVariables[0]}.`;
    throw new WeirError('lab.model', cause, remedy);
  }
  const connection = { apiKey, baseURL, env, secrets: new Set([apiKey]) };
  const missing = provider.missing ? await provider.missing(connection) : !apiKey && provider.keyVariables[0];
  if (!missing) return connection;
  const remedy = 'Set it and run again. Nothing was sent. The scripted models (scripted/honest) need no key.';
  throw new WeirError('lab.key', `${name} needs ${missing}`, remedy);
}

async function generate(
  sdk: Sdk,
  model: LanguageModel,
  request: ModelRequest,
  providerOptions: ProviderOptions,
): Promise<ModelReply> {
  const tools = request.tools?.map(({ name, description, inputSchema }) => [
    name,
    { description, inputSchema: sdk.jsonSchema(inputSchema) },
  ]);
  const result = await sdk.generateText({
    model,
    ...toSdkPrompt(request.messages),
    tools: tools?.length ? Object.fromEntries(tools) : undefined,
    temperature: request.temperature,
    maxOutputTokens: request.maxOutputTokens,
    abortSignal: request.signal,
    providerOptions,
    maxRetries: 0,
  });
  if (result.finishReason === 'error' && result.toolCalls.length === 0)
    throw new ProviderError('transient', `the reply ended in an error (${result.rawFinishReason ?? 'no reason'})`);
  const turn = result.response.messages.find((message) => message.role === 'assistant');
  const { inputTokens, outputTokens = 0 } = result.usage;
  return {
    text: result.text,
    calls: result.toolCalls.map(fromSdkCall),
    reasoning: result.reasoningText || undefined,
    native: turn && withReasoningDetails(turn, result.response.body),
    usage: inputTokens ? { inputTokens, outputTokens } : undefined,
    truncated: result.finishReason === 'length' || undefined,
  };
}

export async function connectModel(name: string, options: ConnectOptions = {}): Promise<Model> {
  const { provider, model } = parseModelName(name);
  const unlessMissing = (error: NodeJS.ErrnoException): never => {
    if (error?.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    const remedy = `Run \`npm install ai@6 ${provider.package}\` where weir-guard is installed (with -g if it is global).`;
    throw new WeirError('lab.package', `${name} needs packages that are not installed`, remedy);
  };
  const connection = await connectionOf(name, provider, options).catch(unlessMissing);
  const [sdk, languageModel] = await Promise.all([import('ai'), provider.connect(model, connection)]).catch(
    unlessMissing,
  );
  // The SDK prints its warnings on standard output, in the middle of `--json`.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  const providerOptions = { ...options.providerOptions };
  for (const [key, defaults] of Object.entries(provider.options ?? {}))
    providerOptions[key] = { ...defaults, ...providerOptions[key] };
  let takesTemperature = (await provider.takesTemperature?.(model)) ?? true;

  async function send(request: ModelRequest): Promise<ModelReply> {
    const temperature = takesTemperature ? request.temperature : undefined;
    try {
      return await generate(sdk, languageModel, { ...request, temperature }, providerOptions);
    } catch (error) {
      request.signal?.throwIfAborted();
      // A deployment's name or a profile's ARN does not say which model is behind it.
      if (temperature !== undefined && refusesTemperature(error)) {
        takesTemperature = false;
        return send(request);
      }
      // Local servers take placeholders such as `x`, which would blot out letters of the message.
      const secrets = [...connection.secrets].flatMap((secret) => (secret && secret.length >= 8 ? [secret] : []));
      throw error instanceof ProviderError ? error : providerError(error, name, secrets);
    }
  }
  return { name, generate: send };
}
