/** How OpenAPI names the credentials, and says which of them a route takes. */
import { ROLES } from '@huojia/contracts';
import type { OpenAPIObject } from '@nestjs/swagger';
import { INNER_KEY_HEADER } from './inner-key.guard';
import { UPLOAD_COOKIE } from './staff-tokens';

type SecuritySchemes = NonNullable<OpenAPIObject['components']>['securitySchemes'];

/** One way to be admitted: a scheme's name, with the role or the scope that it must have. */
type SecurityRequirement = Record<string, string[]>;

export const SECURITY_SCHEMES = {
  staff: {
    type: 'http',
    scheme: 'bearer',
    description: `A token from POST /admin/acl/index/login. A route names the lowest role of ${ROLES.join(', ')}`,
  },
  apiKey: {
    type: 'http',
    scheme: 'bearer',
    description: 'A key from POST /admin/product/apiKeys. A route names the scope that the key must have',
  },
  shopper: {
    type: 'http',
    scheme: 'bearer',
    description: "A token from POST /api/user/passport/login, or from the shop's own sign-in",
  },
  uploadCookie: {
    type: 'apiKey',
    in: 'cookie',
    name: UPLOAD_COOKIE,
    description: 'The cookie that the staff sign-in sets',
  },
  inner: { type: 'apiKey', in: 'header', name: INNER_KEY_HEADER },
} satisfies SecuritySchemes;

/** Says in a sentence who may call a route, since Swagger UI and most generators do not show roles and scopes. */
export function describeAccess(requirements: readonly SecurityRequirement[]): string {
  if (requirements.every((each) => Object.keys(each).length > 0)) {
    const [role] = requirements.flatMap(({ staff = [] }) => staff);
    const scopes = requirements.flatMap(({ apiKey = [] }) => apiKey).map((scope) => `\`${scope}\``);
    if (role) {
      const staff = `Needs a staff token of at least the role \`${role}\``;
      if (scopes.length === 0) return `${staff}. No API key may call it.`;
      const readOnly = role === 'viewer' ? '' : ' that is not read-only';
      return `${staff}, or an API key${readOnly} with the scope ${scopes.join(' or ')}.`;
    }
    if (requirements.some(({ shopper }) => shopper)) return "Needs a shopper's token.";
    if (requirements.some(({ inner }) => inner)) return 'Needs the inner key.';
  }
  return 'Anyone may call it.';
}
