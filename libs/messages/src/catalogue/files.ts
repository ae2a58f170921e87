/** Reading and writing merchants' files. */
export const files = {};
