import type { Language, Wording } from '../../wording';

type ParamsByKind<Kinds> = {
  [Kind in keyof Kinds]: Kinds[Kind] extends Wording<infer Params>
    ? { kind: Kind } & (string extends keyof Params ? unknown : Params)
    : never;
}[keyof Kinds];

/** Gives related messages one code. The parameter `kind` chooses among them, and each has its own other parameters. */
export function oneOf<Kinds extends Record<string, Wording<never>>>(
  kinds: Kinds,
): Wording<ParamsByKind<Kinds>> & { kinds: Kinds } {
  const textIn =
    (language: Language) =>
    (params: ParamsByKind<Kinds>): string =>
      (kinds[(params as { kind: string }).kind] as Wording<unknown>)[language](params);
  return { en: textIn('en'), zh: textIn('zh'), kinds };
}
