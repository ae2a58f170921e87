import { normalisedKey } from '../analysis/tokeniser';
import type { ParsedQuery } from '../query/parsed-query';
import { textOfWords } from './texts-to-embed';

const ENGLISH =
  /^(?:(?:some|any)thing|(?:an? )?(?:thing|stuff|gadget|device|tool)s? (?:to|for|that)|for [a-z]+ing)\b/;
/** One clause whose noun is left out after 的, or is a word as vague as "thing". */
const CHINESE = /^[^\s,;。]+的(?:东西|工具|用品|神器)?$/;
/** What may follow the object of the clause's verb. */
const AFTER_OBJECT = /^(?:专?用)?的|^(?:东西|工具|用品|神器)?$/;

/** Whether the keyword says what a product is for without naming it, as 量血压的 and "something to keep tea warm" do. */
export function isDescription({ words, tokens, understanding: { wanted } }: ParsedQuery): boolean {
  const typed = textOfWords(words);
  if (!CHINESE.test(typed)) return ENGLISH.test(typed);
  if (!wanted || wanted.kind === 'weak' || tokens[0]?.text === '给') return true;
  // In 奶粉进口的 and 华为手机红色的, the name is what is wanted, and the rest describes it.
  const inWords = words.flat();
  const after = inWords.filter((token) => tokens.indexOf(token) >= wanted.end);
  return inWords[0] !== tokens[wanted.start] && AFTER_OBJECT.test(normalisedKey(after));
}

/**
 * Reads the keyword as a description, in which a product's name is not the wanted type. Where that name is the object
 * of a verb, the type is even unwanted: 装手机的 is no phone. In "something to drink" and 小孩吃的 it is the verb itself.
 */
export function asDescription(query: ParsedQuery): ParsedQuery {
  const { wanted } = query.understanding;
  const isObject =
    wanted?.kind === 'strong' &&
    query.tokens[wanted.start - 1]?.text !== 'to' &&
    query.tokens[wanted.end - 1]?.text !== '的';
  const unwanted = isObject ? wanted.condition : undefined;
  return { ...query, understanding: { ...query.understanding, wanted: undefined, unwanted } };
}
