const CHUNK_BYTES = 256 * 1024;

/** A browser stops reading a file that has been saved again, moved or deleted since it was chosen. */
export class FileChanged extends Error {}

/** In slices, since Safari cannot iterate over a stream. */
export async function* readBytes(file: File): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < file.size; from += CHUNK_BYTES) {
    const bytes = await file
      .slice(from, from + CHUNK_BYTES)
      .arrayBuffer()
      .catch((cause: unknown) => {
        throw new FileChanged(file.name, { cause });
      });
    yield new Uint8Array(bytes);
  }
}
