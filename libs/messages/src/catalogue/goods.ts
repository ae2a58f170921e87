/** Products and their SKUs. */
export const goods = {};
