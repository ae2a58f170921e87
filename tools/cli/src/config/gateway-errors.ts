/** The errors that nginx sends by itself. They have the services' envelope, and are worded from the same catalogue. */
import { Code, wordErrors } from '@huojia/contracts';
import { LANGUAGES, problem, type Language, type Problem } from '@huojia/messages';

interface GatewayError {
  code: number;
  cause: Problem;
  data?: object;
}

/** The templates send each one as the variable `$error_NAME`. */
const ERRORS: Record<string, GatewayError> = {
  malformed: { code: 400, cause: problem('gateway.malformed', {}) },
  not_found: { code: Code.noSuchRoute, cause: problem('http.noSuchRoute', {}) },
  too_large: { code: Code.tooLarge, cause: problem('http.tooLarge', {}) },
  too_many: { code: Code.rateLimited, cause: problem('gateway.tooManyRequests', {}) },
  unavailable: { code: Code.unavailable, cause: problem('outage.unavailable', {}) },
  outcome_unknown: {
    code: Code.unavailable,
    cause: problem('buy.outcomeUnknown', {}),
    data: { outcome: 'unknown' },
  },
  cannot_search: { code: Code.unavailable, cause: problem('gateway.notReady', { feature: 'search' }) },
  cannot_open_items: { code: Code.unavailable, cause: problem('gateway.notReady', { feature: 'items' }) },
  inner_route: { code: Code.notAllowed, cause: problem('gateway.innerRoute', {}) },
  needs_inner_key: { code: Code.notAllowed, cause: problem('gateway.needsInnerKey', {}) },
  needs_metrics_token: { code: 401, cause: problem('gateway.needsMetricsToken', {}) },
};

/** Returns an nginx `map` for each error, which picks its body by the variable `$language`. */
export function errorBodyMaps(): string {
  const maps = Object.entries(ERRORS).map(([name, error]) => {
    const bodies = LANGUAGES.map((language) => `    ${language} ${quote(bodyOf(error, language))};\n`);
    return `map $language $error_${name} {\n${bodies.join('')}  }`;
  });
  return maps.join('\n  ');
}

function bodyOf({ code, cause, data }: GatewayError, language: Language): string {
  const { message, errors } = wordErrors([cause], language);
  return JSON.stringify({ code, message, data: data ?? null, ok: false, errors });
}

/** nginx has no escape for `$`, which would start a variable, so JSON's escape is used. */
function quote(json: string): string {
  return `'${json.replaceAll('$', String.raw`\u0024`).replace(/['\\]/g, String.raw`\$&`)}'`;
}
