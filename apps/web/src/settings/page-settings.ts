import type { PageSettings } from '@huojia/contracts';

/** Unit tests import this without a document. */
const element =
  typeof document === 'undefined' ? null : document.querySelector('meta[name="huojia-settings"]');

export const pageSettings = JSON.parse(element?.getAttribute('content') ?? '{}') as PageSettings;
