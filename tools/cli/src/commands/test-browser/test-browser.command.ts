import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CommandError } from '../../command-error';
import { readStackSettings } from '../../home/stack-settings';
import { systemName, unpackPackages } from '../../runtimes/native/install/apt';
import { cacheFolder, installOnce } from '../../runtimes/native/install/cache';
import { findEntry, libraryPath } from '../../runtimes/native/install/system-packages';
import { abortOnInterrupt } from '../../terminal/interruption';
import { printResult, progress } from '../../terminal/output';

/** The headless shell opens no window for each test, so it takes far less CPU than the full browser. */
const SHELL = 'chromium-headless-shell';
const PROGRAMS = [SHELL, 'chromium', 'chromium-browser', 'google-chrome'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** The C library is not unpacked, because it must match the system's loader. */
const UNPACKED = /^(?!libc6_|libc-bin|libc-gconv)(lib|zlib|chromium|fonts-)/;
const FONTS_CONFIG =
  '<fontconfig><dir prefix="relative">usr/share/fonts</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>';

interface Browser {
  path: string;
  env: Record<string, string>;
}

export function addTestBrowserCommand(program: Command): void {
  program
    .command('test-browser', { hidden: true })
    .description('find or install the Chromium that `npm test` drives')
    .action(async (_options: unknown, command: Command) => {
      const browser = installedBrowser() ?? (await unpackedBrowser());
      printResult(command, browser, browser.path);
    });
}

function installedBrowser(): Browser | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const candidates = [...folders.flatMap((folder) => PROGRAMS.map((name) => join(folder, name))), MAC_CHROME];
  const path = process.env['CHROMIUM_PATH'] || candidates.find((candidate) => existsSync(candidate));
  return path ? { path, env: {} } : undefined;
}

async function unpackedBrowser(): Promise<Browser> {
  // Ubuntu's own Chromium is a snap, which cannot be unpacked.
  if (!systemName().startsWith('debian')) {
    throw new CommandError(problem('command.programMissing', { kind: 'browser' }));
  }
  const settings = readStackSettings({});
  const signal = abortOnInterrupt();
  const cache = cacheFolder(settings);
  const root = await installOnce(cache, `${SHELL}-${systemName()}`, signal, async (scratch) => {
    progress(`Installing Chromium for the page tests into ${cache} (about 150 MB, once)…`);
    const wanted = [[SHELL, 'chromium'], ['fonts-wqy-microhei']];
    const unpacked = await unpackPackages(wanted, UNPACKED, { scratch, settings, signal });
    writeFileSync(join(unpacked, 'fonts.conf'), FONTS_CONFIG);
    return unpacked;
  });
  const libraries = libraryPath(root);
  return {
    path: findEntry(join(root, 'usr/lib/chromium'), /^chromium(-headless-shell)?$/),
    env: {
      LD_LIBRARY_PATH: [libraries, ...libraries.split(':').map((folder) => join(folder, 'pulseaudio'))].join(
        ':',
      ),
      FONTCONFIG_FILE: join(root, 'fonts.conf'),
    },
  };
}
