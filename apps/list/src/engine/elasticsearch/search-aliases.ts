import { errors } from '@elastic/elasticsearch';
import { DependencyUnavailableError } from '@huojia/platform/runtime';

/**
 * An index that may lack goods is searched under an alias of its own. Every instance then knows from the search itself
 * whether the index was complete, with no shared state that could be out of date.
 */
export const partialAliasOf = (alias: string): string => `${alias}-partial`;

/** The index options for a request that need not know which alias is in service. The request fails if neither is. */
export function eitherAlias(alias: string): {
  index: string[];
  ignore_unavailable: true;
  allow_no_indices: false;
} {
  return { index: [alias, partialAliasOf(alias)], ignore_unavailable: true, allow_no_indices: false };
}

export async function searchIndexInService<Response>(
  alias: string,
  request: (index: string) => Promise<Response>,
): Promise<{ response: Response; isPartial: boolean }> {
  // If both are missing, the main alias is tried again, since a rebuild may have finished between the two requests.
  for (const index of [alias, partialAliasOf(alias)]) {
    try {
      return { response: await request(index), isPartial: index !== alias };
    } catch (error) {
      if (!isMissingIndex(error)) throw error;
    }
  }
  return { response: await request(alias), isPartial: false };
}

function isMissingIndex(error: unknown): boolean {
  return (
    error instanceof DependencyUnavailableError &&
    error.cause instanceof errors.ResponseError &&
    error.cause.statusCode === 404
  );
}
