import { problem } from '@huojia/messages';
import { UnreadableFileError } from '../unreadable-file-error';

/** Maps jschardet's encoding names to TextDecoder's. */
const DECODERS: Partial<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  GB18030: 'gb18030',
  'UTF-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};
/**
 * Big5 and cp1252 are candidates only so that they are not mistaken for GB18030. Too many byte sequences are valid in
 * them for a guess to be trusted, so the user must name them.
 */
const CANDIDATES = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'gb18030',
  'big5',
  'cp1252',
];

export async function detectEncoding(head: Uint8Array): Promise<string> {
  const { detect } = await import('jschardet');
  const decoder = DECODERS[detect(head, { detectEncodings: CANDIDATES }).encoding ?? ''];
  if (!decoder) throw new UnreadableFileError(problem('file.unknownEncoding', {}));
  // With a byte order mark, the detector reports both byte orders as UTF-16.
  return decoder === 'utf-16le' && head[0] === 0xfe ? 'utf-16be' : decoder;
}

export async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const toText = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new UnreadableFileError(problem('file.wrongEncoding', { encoding: decoder.encoding }));
    }
  };
  for await (const chunk of bytes) yield toText(chunk);
  yield toText();
}
