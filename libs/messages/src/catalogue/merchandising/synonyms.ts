import { wording } from '../../wording';

/** Groups of synonyms, and the lines of a file in Solr's format. */
export const synonyms = {
  'synonyms.oneWord': wording({
    en: () => 'must hold at least two different words',
    zh: () => '一组同义词至少要有两个不同的词',
  }),
  'synonyms.duplicate': wording<{ id: number; words: string[] }>({
    en: ({ id }) => `group ${id} already has these words`,
    zh: ({ words }) => `已经有“${words.join('、')}”这组同义词了，请直接修改那一组`,
  }),

  'synonymsFile.manyArrows': wording<{ line: number }>({
    en: ({ line }) => `line ${line}: has more than one =>`,
    zh: ({ line }) => `第 ${line} 行有多个 \`=>\`，请拆成几行`,
  }),
  'synonymsFile.emptySide': wording<{ line: number }>({
    en: ({ line }) => `line ${line}: needs a word on each side of =>`,
    zh: ({ line }) => `第 ${line} 行的 \`=>\` 两边都要有词，请补上`,
  }),
  'synonymsFile.oneWord': wording<{ line: number }>({
    en: ({ line }) => `line ${line}: needs two different words, with a comma between them`,
    zh: ({ line }) => `第 ${line} 行至少要有两个不同的词，词与词之间请用逗号隔开`,
  }),
  'synonymsFile.unsearchable': wording<{ line: number; word: string }>({
    en: ({ line, word }) => `line ${line}: "${word}" must hold a letter, a digit or a Chinese character`,
    zh: ({ line, word }) => `第 ${line} 行的“${word}”只有符号，请删掉，或加上汉字、字母或数字`,
  }),
  'synonymsFile.longWord': wording<{ line: number; word: string; max: number }>({
    en: ({ line, word, max }) => `line ${line}: "${word}" must have at most ${max} characters`,
    zh: ({ line, word, max }) => `第 ${line} 行的“${word}…”超过了 ${max} 个字，请缩短`,
  }),
  'synonymsFile.tooManyWords': wording<{ line: number; max: number }>({
    en: ({ line, max }) => `line ${line}: may have at most ${max} words`,
    zh: ({ line, max }) => `第 ${line} 行超过了 ${max} 个词，请拆成几行`,
  }),
  'synonymsFile.tooManyGroups': wording<{ max: number }>({
    en: ({ max }) => `may have at most ${max} groups`,
    zh: ({ max }) => `同义词最多 ${max} 组，请删掉一些后再导入`,
  }),
};
