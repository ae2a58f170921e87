import { TextDecoder } from 'node:util';
import { UnreadableFile } from '../unreadable-file';

export const ENCODING_ADVICE =
  'Name its encoding: --encoding gb18030 for a CSV from Chinese Excel, --encoding utf-16le for "Unicode text", ' +
  '--encoding windows-1252 for a CSV from Western Excel. Save a workbook as "CSV UTF-8" first.';

export async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const toText = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new UnreadableFile(`The file is not ${decoder.encoding} text. ${ENCODING_ADVICE}`);
    }
  };
  for await (const chunk of bytes) yield toText(chunk);
  yield toText();
}
