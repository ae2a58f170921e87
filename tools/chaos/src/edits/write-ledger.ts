/** How an edit ended: committed, unknown (`inDoubt`), or rejected or rolled back (`undone`). */
export type Outcome = 'acknowledged' | 'inDoubt' | 'undone';
export type Value = string | number | boolean | null;

/** Values keyed by row, as in `sku_info 12`, and then by field. A row that is absent does not exist. */
export type Rows = Map<string, Record<string, Value>>;

export interface Write {
  row: string;
  /** A column or attribute, or `exists`, whose value says whether the row itself exists. */
  field: string;
  value: Value;
}

interface Candidate {
  value: Value;
  /**
   * The ledger's clock when the write was acknowledged. Infinity for a write in doubt, which may be applied at any
   * time, or never.
   */
  acknowledgedAt: number;
}

/** Tracks the values that each field may legitimately end with, in order to detect lost writes. */
export class WriteLedger {
  readonly counts: Record<Outcome, number> = { acknowledged: 0, inDoubt: 0, undone: 0 };
  private readonly rows = new Map<string, Map<string, Candidate[]>>();
  private clock = 0;

  /** Call this just before an edit is sent, and call the returned function when the outcome is known. */
  begin(): (outcome: Outcome, writes: readonly Write[]) => void {
    const sentAt = ++this.clock;
    return (outcome, writes) => {
      this.counts[outcome] += 1;
      if (outcome === 'undone') return;
      const acknowledgedAt = outcome === 'acknowledged' ? ++this.clock : Infinity;
      for (const { row, field, value } of writes) {
        const fields = this.rows.get(row) ?? new Map<string, Candidate[]>();
        // If two writes overlap in time, either may have been applied last, so both values stay possible.
        const kept = (fields.get(field) ?? [{ value: null, acknowledgedAt: 0 }]).filter(
          (earlier) => outcome === 'inDoubt' || earlier.acknowledgedAt > sentAt,
        );
        this.rows.set(row, fields.set(field, [...kept, { value, acknowledgedAt }]));
      }
    };
  }

  /** Reports each stored value that no write explains. The stored values then become the new baseline. */
  verifyAndReset(stored: Rows): string[] {
    const lost: string[] = [];
    for (const [row, fields] of this.rows) {
      const values = stored.get(row);
      for (const [field, candidates] of fields) {
        if (!values && field !== 'exists') continue;
        const found = field === 'exists' ? values !== undefined : (values?.[field] ?? null);
        const allowed = candidates.map(({ value }) => value);
        if (!allowed.includes(found))
          lost.push(
            `${row}: ${field} is ${JSON.stringify(found)}, and not one of ${JSON.stringify(allowed)}`,
          );
      }
    }
    this.rows.clear();
    for (const [row, values] of stored) {
      const fields = Object.entries<Value>({ ...values, exists: true });
      this.rows.set(row, new Map(fields.map(([field, value]) => [field, [{ value, acknowledgedAt: 0 }]])));
    }
    return lost;
  }
}
