/** Changes to many SKUs at once. */
export const updates = {};
