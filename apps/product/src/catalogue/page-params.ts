import { lenient } from '@huojia/contracts';

/** The `:page` and `:limit` path parameters of the admin lists. */
export const pageNumber = lenient.integer(0);
export const pageSize = lenient.integer(1, 100);
