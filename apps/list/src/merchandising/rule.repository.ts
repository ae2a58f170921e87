import type { Rule, RuleInput } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import { digest, normalisedDigest } from './normalised-digest';
import { pageKeyOf } from './page-keys';
import { conditionKeyOf } from './rule-index';
import { RuleEntity } from './rule.entity';

/** Matches the voicing marks of kana, which an earlier release did not compose with the kana before them. */
const VOICING_MARK = '[\uff9e\uff9f\u3099\u309a]';

const toRule = ({ id, query, content }: RuleEntity): Rule => ({
  id,
  ...(query !== null && { query }),
  ...content,
});

/** A rule with just a query keeps the digest under which every release has stored it. */
function digestOf(rule: RuleInput): string {
  const { query, startTime, endTime } = rule;
  if (query !== undefined && !pageKeyOf(rule) && !startTime && !endTime) return normalisedDigest(query);
  return digest(JSON.stringify([conditionKeyOf(rule), startTime, endTime]));
}

@Injectable()
export class RuleRepository {
  constructor(private readonly database: Database) {}

  async list(sql: Sql = this.database): Promise<Rule[]> {
    return (await sql.repository(RuleEntity).find({ order: { id: 'ASC' } })).map(toRule);
  }

  /**
   * Returns the rules that have the same condition and period. There may be several, since a stored digest comes from
   * the tokeniser of the release that saved it, which may have told two spellings apart.
   */
  async findEquivalent(rule: RuleInput, sql: Sql): Promise<Rule[]> {
    const wanted = digestOf(rule);
    const hasVoicingMark = Raw((column) => `${column} REGEXP :mark`, { mark: VOICING_MARK });
    const byText = rule.query === undefined ? [] : [{ query: rule.query }, { query: hasVoicingMark }];
    const candidates = await sql.repository(RuleEntity).findBy([{ digest: wanted }, ...byText]);
    return candidates
      .filter((each) => each.digest === wanted || digestOf(toRule(each)) === wanted)
      .map(toRule);
  }

  create(rule: RuleInput, sql: Sql): Promise<number> {
    return sql.insert(RuleEntity, [toRow(rule)]);
  }

  /** Returns false if there is no such rule. */
  async update(id: number, rule: RuleInput, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository(RuleEntity).update({ id }, toRow(rule));
    return affected !== 0;
  }
}

function toRow(rule: RuleInput): Omit<RuleEntity, 'id'> {
  const { query = null, ...content } = rule;
  return { digest: digestOf(rule), query, content };
}
