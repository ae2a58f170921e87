/** Staff, shoppers, follows and posts. */
export const accounts = {};
