import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { SegmentHeader } from './format';
import { Segment } from './segment';
import { SegmentBuilder, type EncodedSegment } from './segment-builder';

/** A whole segment and its live documents, as plain data that can be sent to another process. */
export interface SegmentData {
  header: SegmentHeader;
  parts: Map<number, Buffer>;
  liveDocs: readonly number[];
}

/** Encodes the live documents of these segments, in order, as one segment. */
export async function mergeSegments(sources: readonly SegmentData[]): Promise<EncodedSegment> {
  const builder = new SegmentBuilder();
  for (const { header, parts, liveDocs } of sources) {
    const live = new Set(liveDocs);
    new Segment('being merged', header, parts).documents().forEach((document, doc) => {
      if (live.has(doc)) builder.add(document);
    });
    await yieldToEventLoop();
  }
  return builder.build();
}
