export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One message in every language. The type check fails if a language is missing, or takes other parameters. */
export type Wording<Params> = Record<Language, (params: Params) => string>;

/**
 * Declares a message. Its parameters must be JSON, because responses carry them.
 *
 * Say what happened, to which named thing, and what to do. The English text follows a field's name in the API's
 * `message`, so it starts in lower case. The Chinese text puts users' own words in “ ”, and what must be typed as it
 * stands in backticks.
 */
export const wording = <Params extends object = Record<string, never>>(
  texts: Wording<Params>,
): Wording<Params> => texts;

/** Takes an `Accept-Language` header, or a locale such as `zh_CN.UTF-8`. Clients list their languages by preference. */
export function languageOf(preferences: string | undefined): Language {
  return /(?:^|,)\s*(zh|en)(?![a-z])/i.exec(preferences ?? '')?.[1]?.toLowerCase() === 'zh' ? 'zh' : 'en';
}
