/** The pages' build (apps/web/vite.config.mts) takes this in place of all.ts, because no page shows a message of the command. */
export const command = {};
