// These limits are duplicated because importing values from the contracts would add zod to the bundle.
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_NAME_LENGTH = 30;
