import { errors } from '@elastic/elasticsearch';
import { EngineConnection } from '@huojia/platform/elasticsearch';
import { DependencyUnavailableError, splitCredentials } from '@huojia/platform/runtime';
import { attempt } from 'es-toolkit';
import { TableError } from '../table-error';

/** Connects to a comma-separated list of nodes, runs the work, and turns the engine's failures into `TableError`s. */
export async function withElasticsearch<T>(
  url: string,
  work: (engine: EngineConnection) => Promise<T>,
): Promise<T> {
  const nodes = url.split(',');
  if (!nodes.every(isValidNodeUrl))
    throw new TableError(
      '--search needs a URL such as https://USER:PASSWORD@HOST:9200, with its password percent-encoded.',
    );
  try {
    return await work(new EngineConnection(url));
  } catch (error) {
    if (!(error instanceof DependencyUnavailableError || error instanceof errors.ResponseError)) throw error;
    const cause = error.cause instanceof Error ? error.cause : error;
    const problem =
      cause instanceof errors.ResponseError && cause.statusCode === 401
        ? "wrong or missing password. Give it as http://USER:PASSWORD@HOST:PORT, or an API key as https://ApiKey:KEY@HOST:PORT, as in a shop's SEARCH_URL."
        : cause.message || 'no answer';
    throw new TableError(
      `The search engine at ${nodes.map((node) => new URL(node).host).join()}: ${problem}`,
    );
  }
}

function isValidNodeUrl(url: string): boolean {
  const [error] = attempt(() => splitCredentials(url));
  return /^\s*https?:/.test(url) && !error;
}
