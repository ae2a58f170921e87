/** The `huojia` command. */
export const command = {};
