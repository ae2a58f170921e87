import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const scopeApiKeys = migration('ScopeApiKeys1798761600000', [
  // Earlier keys worked only in the catalogue, so that is their only scope.
  ...unlessColumnExists(
    'api_key',
    'scopes',
    `ALTER TABLE api_key ADD scopes SET('catalogue', 'search', 'sales', 'payments') NOT NULL DEFAULT 'catalogue'`,
  ),
  // product has no route for shoppers, so it no longer keeps their revoked tokens.
  "DELETE FROM revocation WHERE subject LIKE 'shopper:%'",
]);
