/** Configures OpenSearch's security plugin, so that other users of the machine cannot read or change the index. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SEARCH_USER } from '../../../home/generate-settings';
import { runProgram } from '../../../run-program';
import { libraryPath } from '../install/system-packages';

const CERTIFICATE = 'transport.crt';
const KEY = 'transport.key';
const SUBJECT = 'CN=huojia';

/** The HTTP port requires the password. The transport port requires a certificate that only the node itself has. */
export const securityOptions = {
  'plugins.security.ssl.transport.pemcert_filepath': CERTIFICATE,
  'plugins.security.ssl.transport.pemkey_filepath': KEY,
  'plugins.security.ssl.transport.pemtrustedcas_filepath': CERTIFICATE,
  'plugins.security.nodes_dn': SUBJECT,
  'plugins.security.allow_default_init_securityindex': true,
  // Otherwise a request to all indices, such as `PUT /_settings`, would be rejected for including the plugin's own
  // index.
  'plugins.security.filter_securityindex_from_all_requests': true,
  // Few rounds are enough, because the hash exists only in memory. It is checked on a network thread, which a slow hash
  // would block.
  'plugins.security.password.hashing.bcrypt.rounds': 4,
};

/**
 * The plugin copies these settings into an index at the first start, and ignores later changes to them. It fills in the
 * password placeholder from the environment each time it loads that index, so the engine never stores the password, and
 * a new one needs only a restart.
 */
const securityConfig = {
  config: {
    config: {
      dynamic: {
        authc: {
          basic: {
            http_enabled: true,
            order: 0,
            http_authenticator: { type: 'basic', challenge: true },
            authentication_backend: { type: 'internal' },
          },
        },
      },
    },
  },
  internal_users: { [SEARCH_USER]: { hash: '${envbc.SEARCH_PASSWORD}' } },
  roles_mapping: { all_access: { users: [SEARCH_USER] } },
  roles: {},
  action_groups: {},
  tenants: {},
};

/**
 * Fills OpenSearch's configuration folder with the plugin's files and a new certificate.
 * @param root where the distribution's packages are unpacked. Java's package depends on OpenSSL's.
 */
export async function writeSecurityFiles(folder: string, root: string): Promise<void> {
  mkdirSync(join(folder, 'opensearch-security'));
  for (const [name, entries] of Object.entries(securityConfig)) {
    const content = { _meta: { type: name.replace('_', ''), config_version: 2 }, ...entries };
    // JSON is valid YAML.
    writeFileSync(join(folder, 'opensearch-security', `${name}.yml`), JSON.stringify(content));
  }
  await runProgram(
    join(root, 'usr/bin/openssl'),
    [
      'req',
      '-x509',
      '-config',
      '/dev/null',
      '-subj',
      `/${SUBJECT}`,
      '-days',
      '3650',
      '-newkey',
      'ec',
      '-pkeyopt',
      'ec_paramgen_curve:P-256',
      '-nodes',
      '-keyout',
      KEY,
      '-out',
      CERTIFICATE,
    ],
    { cwd: folder, env: { LD_LIBRARY_PATH: libraryPath(root) } },
  );
  await runProgram('chmod', ['-R', 'go=', folder]);
}
