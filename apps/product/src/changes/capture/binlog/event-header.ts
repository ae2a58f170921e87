/** The header that every binlog event starts with, with the offsets of its fields. */
export const HEADER = { size: 19, typeAt: 4, lengthAt: 9, nextPositionAt: 13 } as const;

export const EVENT_TYPE = { updateRows: 31, partialUpdateRows: 39, transactionPayload: 40 } as const;
