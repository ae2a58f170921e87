/**
 * Whether CSV text has more than `limit` rows. It counts the ends of non-empty lines outside quotes. That is far faster
 * than parsing, but a stray quote can make the count wrong.
 */
export async function hasMoreRows(text: AsyncIterable<string>, limit: number): Promise<boolean> {
  let rows = 0;
  let isQuoted = false;
  let lastCharacter = '';
  for await (const chunk of text) {
    for (const [index, part] of chunk.split('"').entries()) {
      if (index > 0) isQuoted = !isQuoted;
      if (!isQuoted) rows += ((index > 0 ? '"' : lastCharacter) + part).match(/[^\r\n][\r\n]/g)?.length ?? 0;
    }
    if (rows > limit) return true;
    lastCharacter = chunk.at(-1) ?? lastCharacter;
  }
  return false;
}
