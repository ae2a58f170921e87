import { CATALOGUE } from './catalogue';
import { LABELS } from './labels';
import type { Language, Wording } from './wording';

export type MessageCode = keyof typeof CATALOGUE;
export type ParamsOf<Code extends MessageCode> =
  (typeof CATALOGUE)[Code] extends Wording<infer Params extends object> ? Params : never;

/** An error or a warning, before it is worded. It is plain JSON, so it can be sent and stored. */
export interface Problem {
  code: MessageCode;
  params: object;
  /** The path of the request's field that it is about, such as `items[2].price`. */
  field?: string;
}

/** A problem as a response carries it. */
export interface WordedProblem extends Problem {
  message: string;
}

export function problem<Code extends MessageCode>(
  code: Code,
  params: ParamsOf<Code>,
  field?: string,
): Problem {
  return field === undefined ? { code, params } : { code, params, field };
}

/** The text alone, which does not name the field. */
export function textOf({ code, params }: Problem, language: Language): string {
  return (CATALOGUE[code] as Wording<object>)[language](params);
}

/** Names the field as a form labels it. */
export function describeForPerson(described: Problem, language: Language): string {
  const text = textOf(described, language);
  const name = /([^.[\]]+)(?:\[\d+\])*$/.exec(described.field ?? '')?.[1] ?? '';
  const label = Object.hasOwn(LABELS, name) ? LABELS[name]?.[language] : undefined;
  if (language === 'zh') return label ? `${label}：${text}` : text;
  return label ? `${label}: ${text}` : text.charAt(0).toUpperCase() + text.slice(1);
}

/** Words the API's `message`. English is for programmers, and names each field as the request does. */
export function describeProblems(problems: readonly Problem[], language: Language): string {
  if (language === 'zh') return problems.map((each) => describeForPerson(each, language)).join('；');
  return problems.map((each) => (each.field ? `${each.field}: ` : '') + textOf(each, language)).join('; ');
}

export const toWorded = (described: Problem, language: Language): WordedProblem => ({
  ...described,
  message: describeForPerson(described, language),
});
