import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildPrograms } from '../../bin/build-programs.mjs';
import { checkoutRoot } from '../checkout';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';
import { withPageSettings } from './page-settings';
import { publishApiDocs } from './publish-api-docs';
import { publishCustomSites } from './publish-custom-sites';
import { publishFolder } from './publish-folder';
import { publishPageParts } from './publish-page-parts';

/** Builds the storefront and the console, and puts them where the gateway serves them, with no restart. */
export async function publishPages(home: Home): Promise<void> {
  await buildPrograms(checkoutRoot, ['web']);
  mkdirSync(home.path('config'), { recursive: true, mode: 0o700 });
  publishCustomSites(home);
  publishApiDocs(home);
  // Assets are copied first, so that no page is served before the scripts that it loads.
  for (const folder of ['assets', '.']) {
    publishFolder(
      join(checkoutRoot, 'dist/web/site', folder),
      home.path('config/gateway/pages', folder),
      home.path('config/replaced-pages', folder),
      (html) => withPageSettings(html, readStackSettings(home.settings())),
    );
  }
  publishPageParts(home.path('config/gateway/pages/index.html'), home.path('config/gateway/page-parts'));
}
