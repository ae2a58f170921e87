import { issue, problemOf, lenient, MAX_KEYWORD_LENGTH } from '@huojia/contracts';
import { problem, textOf } from '@huojia/messages';
import { z } from 'zod';
import { CommandError } from '../../command-error';
import { commandLanguage, say } from '../../terminal/language';

const JudgmentLine = z.object(
  {
    query: lenient.text(MAX_KEYWORD_LENGTH),
    gains: z.record(z.string(), lenient.number(0, 1000), issue('command.judgments', { kind: 'badGains' })),
  },
  issue('command.judgments', { kind: 'notObject' }),
);

export interface JudgedQuery {
  query: string;
  gains: Map<string, number>;
}

/** Parses relevance judgments, one JSON object per line. A bad line throws, because a partial score would mislead. */
export function readJudgments(text: string): JudgedQuery[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const lineError = (causes: string[]): Error =>
      new CommandError(problem('command.judgments', { kind: 'line', line: index + 1, causes }));
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw lineError([say(problem('command.judgments', { kind: 'notJson' }))]);
    }
    const { data, error } = JudgmentLine.safeParse(value);
    if (error) throw lineError(error.issues.map(describeIssue));
    return { query: data.query, gains: new Map(Object.entries(data.gains)) };
  });
}

function describeIssue(found: z.core.$ZodIssue): string {
  const cause = textOf(problemOf(found), commandLanguage);
  const field = found.path.join('.');
  return field ? say(problem('command.judgments', { kind: 'field', field, cause })) : cause;
}
