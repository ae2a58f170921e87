import {
  Client,
  errors,
  Transport,
  type ClientOptions,
  type TransportRequestOptions,
} from '@elastic/elasticsearch';
import {
  apiKeyOf,
  callWithDeadline,
  DependencyUnavailableError,
  requireVersion,
  splitCredentials,
} from '@huojia/platform/runtime';
import type { OnApplicationShutdown } from '@nestjs/common';
import { identifyServer, type Server } from './identify-server';

/** The engine's name as a dependency, in health checks and outage errors. */
export const SEARCH = 'search';

/** Whether a status is not the request's fault, as with wrong credentials, a full disk, a missing index or overload. */
export function isOutage(status: number): boolean {
  return [401, 403, 404, 408, 429].includes(status) || status > 500;
}

export function engineError(status: number, what: string): Error {
  const error = new Error(`The engine rejected ${what}`);
  return isOutage(status) ? new DependencyUnavailableError(SEARCH, error) : error;
}

/**
 * Elastic's client rejects other vendors' servers, and OpenSearch rejects Elastic's media types. This turns both off.
 */
class OpenSearchTransport extends Transport {
  constructor(options: ConstructorParameters<typeof Transport>[0]) {
    super({ ...options, productCheck: undefined, vendoredHeaders: undefined });
  }
}

/** The client reads a user and password from a URL, but it takes an API key only as an option. */
function addressesOf(nodes: string[]): Pick<ClientOptions, 'nodes' | 'auth'> {
  const apiKey = nodes.map(apiKeyOf).find((key) => key !== undefined);
  if (apiKey === undefined) return { nodes };
  return { nodes: nodes.map((node) => splitCredentials(node).url), auth: { apiKey } };
}

/** A client for Elasticsearch or OpenSearch, whichever responds at the URL. It connects on the first call. */
export class EngineConnection implements OnApplicationShutdown {
  private readonly options: ClientOptions;
  private readonly openSearchClient: Client;
  private client?: Client;
  private server?: Server;

  /** @param urls the URL of one node, or of several separated by commas */
  constructor(urls: string) {
    const nodes = urls.split(',').map((url) => url.trim());
    // Each node is tried once. After trying them all, the client would back off for longer than a request may take.
    this.options = { ...addressesOf(nodes), maxRetries: nodes.length - 1 };
    this.openSearchClient = new Client({ ...this.options, Transport: OpenSearchTransport });
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.openSearchClient.close(), this.client?.close()]);
  }

  /** This is known only once the first call has identified the server. */
  get isOpenSearch(): boolean {
    return this.server?.name === 'OpenSearch';
  }

  /** Asks the server what it is now, since it may have been upgraded after the first call. */
  identifyAfresh(): Promise<Server> {
    return this.call((_client, { signal }) => identifyServer(this.openSearchClient, signal));
  }

  /** Runs a request within the current deadline, and turns an outage into a `DependencyUnavailableError`. */
  call<T>(
    request: (client: Client, options: TransportRequestOptions & { meta?: false }) => Promise<T>,
  ): Promise<T> {
    return callWithDeadline(SEARCH, async (signal) => {
      try {
        return await request(this.client ?? (await this.chooseClient(signal)), { signal });
      } catch (error) {
        const isDown =
          error instanceof errors.ResponseError
            ? isOutage(error.statusCode ?? 0)
            : error instanceof errors.ElasticsearchClientError;
        throw isDown ? new DependencyUnavailableError(SEARCH, error) : error;
      }
    });
  }

  async identify(signal: AbortSignal): Promise<Server> {
    return (this.server ??= await identifyServer(this.openSearchClient, signal));
  }

  private async chooseClient(signal: AbortSignal): Promise<Client> {
    const { name, version } = await this.identify(signal);
    requireVersion(name, version);
    return (this.client ??= this.isOpenSearch ? this.openSearchClient : new Client(this.options));
  }
}
