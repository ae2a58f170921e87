/** By then the engine has shown, of its own accord, whatever a copy wrote before it died. */
const GIVE_UP_MS = 15_000;

/**
 * Nothing is written without a ticket, and MySQL knows the last one taken. So a copy can tell whether it has heard of
 * every write, whatever has become of Redis or of the other copies. Times are on the clock of `performance.now()`.
 */
export class TicketLedger {
  /** Every ticket up to this one has been heard of, or given up. */
  heardUpTo = 0;
  /** So has every ticket that was taken before this time. */
  completeAsOf = -Infinity;
  /** Those that were heard of before their turn, by the ticket before each. */
  private readonly early = new Map<number, number>();
  private readonly sightings: { askedAt: number; ticket: number }[] = [];

  hear(previousTicket: number, ticket: number): void {
    this.early.set(previousTicket, ticket);
    this.advance();
  }

  /** Notes the last ticket that MySQL has given. True when that makes it give up some older ones. */
  sight(ticket: number, askedAt: number): boolean {
    this.sightings.push({ askedAt, ticket });
    this.advance();
    const overdue = this.sightings.findLast((sighting) => sighting.askedAt < askedAt - GIVE_UP_MS);
    if (!overdue) return false;
    this.heardUpTo = Math.max(this.heardUpTo, overdue.ticket);
    this.advance();
    return true;
  }

  private advance(): void {
    for (let next; (next = this.early.get(this.heardUpTo)) !== undefined;) this.heardUpTo = next;
    for (const [previous] of this.early) if (previous < this.heardUpTo) this.early.delete(previous);
    for (let first; (first = this.sightings[0]) && first.ticket <= this.heardUpTo; this.sightings.shift())
      this.completeAsOf = first.askedAt;
  }
}
