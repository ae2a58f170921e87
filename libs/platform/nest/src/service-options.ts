import type { ServiceSettings } from '@huojia/platform/runtime';

export const SERVICE_OPTIONS = Symbol('service options');

export interface ServiceOptions {
  name: string;
  settings: ServiceSettings;
  /** The service is not ready while one of these is down. Its other dependencies only degrade it. */
  essentialDependencies: readonly string[];
}
