import { GMALL_TABLES, Rejection, type GmallClaim, type GmallTable } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { IdRangesRepository, isInRange, type IdRange } from './id-ranges.repository';

/** The first id for rows that are created here. It is low enough for other systems' INT columns. */
const FIRST_LOCAL_ID = 1_000_000_000;

interface RangeExtension {
  table: GmallTable;
  before?: IdRange;
  after: IdRange;
}

/**
 * Reserves one range of ids in each table for the gmall database. Rows that are created here get ids far above it, so both
 * shops can go on creating goods, and an import knows which rows it may change or delete.
 */
@Injectable()
export class IdRangesService {
  constructor(private readonly ranges: IdRangesRepository) {}

  async claim({ idRanges, dryRun }: GmallClaim): Promise<Rejection | null> {
    const reserved = await this.ranges.findAll();
    const extensions = GMALL_TABLES.flatMap(
      (table) => planExtension(table, reserved.get(table), idRanges[table]) ?? [],
    );
    const collision = await this.checkFree(extensions);
    if (collision || dryRun) return collision;

    // The first claim raises the counters of gmall's empty tables too, since it may yet begin to use them.
    const nextIds = new Map(reserved.size === 0 ? GMALL_TABLES.map((table) => [table, FIRST_LOCAL_ID]) : []);
    for (const { table, after } of extensions) nextIds.set(table, after.highest + 1);
    for (const [table, nextId] of nextIds) await this.ranges.raiseCounter(table, nextId);
    // A row may have been created before its table's counter was raised.
    const lateCollision = await this.checkFree(extensions);
    if (lateCollision || extensions.length === 0) return lateCollision;
    await this.ranges.save(extensions.map(({ table, after }) => ({ tableName: table, ...after })));
    return null;
  }

  private async checkFree(extensions: readonly RangeExtension[]): Promise<Rejection | null> {
    for (const { table, before, after } of extensions) {
      const id = await this.ranges.findCollision(table, after, before);
      if (id === undefined) continue;
      return new Rejection(problem('import.gmallIdTaken', { table, id }));
    }
    return null;
  }
}

/**
 * Returns undefined when the reserved range already covers the needed one. A new upper bound leaves gmall room to
 * grow: it is twice gmall's highest id, but at most 10^12 above it, and never below `FIRST_LOCAL_ID - 1`.
 */
function planExtension(
  table: GmallTable,
  before: IdRange | undefined,
  needed: IdRange | undefined,
): RangeExtension | undefined {
  if (!needed || (isInRange(needed.lowest, before) && isInRange(needed.highest, before))) return undefined;
  const highest =
    before && needed.highest <= before.highest
      ? before.highest
      : Math.max(FIRST_LOCAL_ID - 1, Math.min(needed.highest * 2, needed.highest + 1e12));
  return { table, before, after: { lowest: Math.min(needed.lowest, before?.lowest ?? Infinity), highest } };
}
