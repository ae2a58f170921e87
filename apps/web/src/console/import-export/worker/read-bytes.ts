const CHUNK_BYTES = 256 * 1024;

/** Browsers cannot read a file that was modified, moved or deleted after it was chosen. */
export class FileChangedError extends Error {}

/** Reads the file in slices, because Safari cannot iterate over a ReadableStream. */
export async function* readBytes(file: File): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < file.size; from += CHUNK_BYTES) {
    const bytes = await file
      .slice(from, from + CHUNK_BYTES)
      .arrayBuffer()
      .catch((cause: unknown) => {
        throw new FileChangedError(file.name, { cause });
      });
    yield new Uint8Array(bytes);
  }
}
