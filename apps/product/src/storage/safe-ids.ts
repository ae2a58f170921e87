/** The ids that a JSON number carries exactly, and so the only ones that the API and search can use. */
export const SAFE_ID_RANGE = `BETWEEN 1 AND ${Number.MAX_SAFE_INTEGER}`;
export const HAS_SAFE_ID = `id ${SAFE_ID_RANGE}`;
