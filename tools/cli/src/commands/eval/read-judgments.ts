import { problemOf, lenient, MAX_KEYWORD_LENGTH } from '@huojia/contracts';
import { textOf } from '@huojia/messages';
import { z } from 'zod';
import { CommandError } from '../../command-error';

const JudgmentLine = z.object(
  {
    query: lenient.text(MAX_KEYWORD_LENGTH),
    gains: z.record(z.string(), lenient.number(0, 1000), 'must give a number for each SKU code'),
  },
  'must be an object with query and gains',
);

export interface JudgedQuery {
  query: string;
  gains: Map<string, number>;
}

/** Parses relevance judgments, one JSON object per line. A bad line throws, because a partial score would mislead. */
export function readJudgments(text: string): JudgedQuery[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const lineError = (cause: string): Error => new CommandError(`Line ${index + 1}: ${cause}.`);
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw lineError('is not JSON. Each line is one query, as in {"query": "保温杯", "gains": {"A-1": 2}}');
    }
    const { data, error } = JudgmentLine.safeParse(value);
    if (error)
      throw lineError(
        error.issues
          .map((issue) => `${issue.path.join('.')} ${textOf(problemOf(issue), 'en')}`.trim())
          .join('; '),
      );
    return { query: data.query, gains: new Map(Object.entries(data.gains)) };
  });
}
