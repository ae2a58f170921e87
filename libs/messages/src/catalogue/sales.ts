/** Flash sales, their orders and the blocklist. */
export const sales = {};
