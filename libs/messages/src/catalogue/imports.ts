/** Importing rows and gmall databases, and undoing an import. */
export const imports = {};
