/** Problems inside a successful response's data, such as why a job failed or why a SKU cannot be indexed. */
import type { Job, Unindexable } from '@huojia/contracts';
import { AREAS, problem, textOf, toWorded, type Language, type Problem } from '@huojia/messages';

type ErrorDetail = NonNullable<Job['errorDetail']>;

export function toErrorDetail(described: Problem, language: Language): ErrorDetail {
  return { ...toWorded(described, language), params: { ...described.params } };
}

/** Returns undefined for a code that a newer release has stored. */
export function readProblem(stored: { code: string; params: object } | undefined): Problem | undefined {
  if (!stored || !Object.hasOwn(AREAS.search, stored.code)) return undefined;
  return { code: stored.code as Problem['code'], params: stored.params };
}

export function toUnindexable(id: string, reason: Problem, language: Language = 'en'): Unindexable {
  return { id, reason: textOf(reason, language), reasonDetail: toErrorDetail(reason, language) };
}

/** An earlier release stored only the English text. */
export function wordUnindexable({ id, reason, reasonDetail }: Unindexable, language: Language): Unindexable {
  const stored = readProblem(reasonDetail) ?? problem('searchIndex.malformedSku', { detail: reason });
  return toUnindexable(id, stored, language);
}
