import { createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string>;

/** Renames the file into place, so that a failure spares an earlier one, and the chunks may be read from that one. */
export async function writeAtomically(path: string, chunks: Chunks): Promise<void> {
  // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
  if (path.startsWith('/dev/') || statSync(path, { throwIfNoEntry: false })?.isFIFO())
    return pipeline(chunks, createWriteStream(path));
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(chunks, createWriteStream(partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
