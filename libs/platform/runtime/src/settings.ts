import { z } from 'zod';

/** The injection token of a service's validated settings. */
export const SETTINGS = Symbol('settings');

const required = (what: string): { error: (issue: { input: unknown }) => string } => ({
  error: ({ input }) => (input === undefined ? 'is not set' : `must be ${what}`),
});

/** Schemas for the kinds of setting. A secret has no default, and no error message repeats a value. */
export const setting = {
  secret: (minLength = 32): z.ZodString =>
    z.string(required('text')).min(minLength, `must have at least ${minLength} characters`),
  url: (...protocols: string[]): z.ZodURL =>
    z.url({
      protocol: new RegExp(`^(${protocols.join('|')})$`),
      ...required(`a ${protocols.join(' or ')} URL`),
    }),
  /** The URLs of several instances of one server, separated by commas. */
  urls: (...protocols: string[]): z.ZodType<string> =>
    z
      .string(required('text'))
      .refine(
        (urls) => urls.split(',').every((url) => setting.url(...protocols).safeParse(url).success),
        `must be a ${protocols.join(' or ')} URL, or several with commas between`,
      ),
  integer: (min: number, max: number): z.ZodCoercedNumber => {
    const message = `must be a whole number from ${min} to ${max}`;
    return z.coerce.number(message).int(message).min(min, message).max(max, message);
  },
};

export const serviceSettings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: setting.integer(1, 65_535),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error']).default('info'),
  REQUEST_DEADLINE_MS: setting.integer(100, 60_000).default(1700),
  TRUSTED_PROXIES: z.string().default('loopback,uniquelocal'),
  INNER_KEY: setting.secret(),
  STAFF_JWT_SECRET: setting.secret(),
});
export type ServiceSettings = z.infer<typeof serviceSettings>;

export function readSettings<T>(schema: z.ZodType<T>, environment: NodeJS.ProcessEnv): T {
  // Compose passes an unset variable on as an empty one.
  const parsed = schema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`);
  throw new Error(`Bad settings: ${problems.join('; ')}.`);
}
