import { includesName, wordsOf } from '@huojia/contracts';

const MIN_PREFIX_LENGTH = 2;

/**
 * Returns the name that shoppers read in the SKUs' titles. An import names an SPU after its first SKU, colour and all,
 * and a gmall shop may give it a name that no title has. The name is then what the titles have in common.
 */
export function findSharedName(storedName: string, titles: readonly string[]): string {
  const [first] = titles;
  const showing = titles.filter((title) => includesName(title, storedName)).length;
  if (first === undefined || showing === titles.length) return storedName;
  if (showing > 0 && !titles.includes(storedName)) return storedName;

  const wordLists = titles.map(wordsOf);
  const sharedWords = wordsOf(first).filter((word) => wordLists.every((words) => words.includes(word)));
  if (sharedWords.length > 0) return sharedWords.join(' ');

  // Chinese titles often have no spaces.
  const prefix = Array.from(first);
  while (!titles.every((title) => title.startsWith(prefix.join('')))) prefix.pop();
  return prefix.length >= MIN_PREFIX_LENGTH ? prefix.join('').trim() : storedName;
}
