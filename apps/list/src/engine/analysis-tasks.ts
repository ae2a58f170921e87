/** The indexer's CPU-heavy steps. Their inputs and results are plain data, so they can run in either process. */
import { mergeSegments, type EncodedSegment, type SegmentData } from '@huojia/search/redis-index';
import type { Dictionary } from '@huojia/search/text';
import { encodeBulk, type BulkInput } from './elasticsearch/encode-bulk';
import { diffDocument as diffElasticsearchDocument } from './elasticsearch/stored-entry';
import type { DocumentComparison, IndexEntry } from './index-store';
import { buildSegment, diffDocument as diffRedisDocument } from './redis/to-document';

interface Signatures {
  encodeBulk: { input: BulkInput; result: Buffer };
  diffElasticsearch: { input: readonly DocumentComparison[]; result: string[][] };
  buildSegment: {
    input: { entries: readonly IndexEntry[]; dictionaryVersion: number };
    result: EncodedSegment;
  };
  diffRedis: { input: readonly DocumentComparison[]; result: string[][] };
  mergeSegments: { input: readonly SegmentData[]; result: EncodedSegment };
}

export type TaskName = keyof Signatures;
export type TaskInput<Name extends TaskName> = Signatures[Name]['input'];
export type TaskResult<Name extends TaskName> = Signatures[Name]['result'];

type Tasks = {
  [Name in TaskName]: (
    input: TaskInput<Name>,
    dictionary: Dictionary,
  ) => TaskResult<Name> | Promise<TaskResult<Name>>;
};

const TASKS: Tasks = {
  encodeBulk,
  diffElasticsearch: (comparisons, dictionary) =>
    comparisons.map((comparison) => diffElasticsearchDocument(comparison, dictionary)),
  buildSegment: ({ entries, dictionaryVersion }, dictionary) =>
    buildSegment(entries, { dictionary, version: dictionaryVersion }),
  diffRedis: (comparisons, dictionary) =>
    comparisons.map((comparison) => diffRedisDocument(comparison, dictionary)),
  mergeSegments,
};

export async function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  dictionary: Dictionary,
): Promise<TaskResult<Name>> {
  return TASKS[name](input, dictionary);
}
