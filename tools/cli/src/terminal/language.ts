import { describeProblems, languageOf, type Problem } from '@huojia/messages';

const { HUOJIA_LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env;

/** The language of errors and warnings. The locale's variables rank as POSIX says, and an empty one is unset. */
export const commandLanguage = languageOf([HUOJIA_LANGUAGE, LC_ALL, LC_MESSAGES, LANG].find(Boolean));

export const say = (described: Problem): string => describeProblems([described], commandLanguage);
