import type { CatalogueEntry, FileOptions } from '@huojia/catalogue-file';
import { isEqual } from 'es-toolkit';
import { computed, ref, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { ImportJob, ImportResult } from './jobs';
import { useJob, type JobRunner } from './use-job';

export const AUTO_DETECT = 'detected';

/** The name of a downloaded file of refused rows. A browser adds a number to a name that is taken. */
const REFUSED_ROWS_FILE = /-refused( ?\(\d+\))?\.\w+$/;

/** The file options of `huojia import`, as the form holds them. */
type ParseOptions = Required<Pick<FileOptions, 'map' | 'encoding' | 'sheet'>>;

interface ImportState extends Omit<JobRunner, 'run'> {
  /** The most recently started job. */
  job: ShallowRef<ImportJob | undefined>;
  options: Ref<ParseOptions>;
  firstRows: ShallowRef<CatalogueEntry[]>;
  report: ShallowRef<ImportResult | undefined>;
  /** Whether the options have changed since the preview. Importing is blocked until the preview is run again. */
  isPreviewStale: ComputedRef<boolean>;
  isConfirmed: Ref<boolean>;
  selectFile: (file: File) => Promise<void>;
  start: (kind: ImportJob['kind']) => Promise<void>;
}

const defaultOptions = (): ParseOptions => ({ map: '', encoding: AUTO_DETECT, sheet: '' });

function toFileOptions({ map, encoding, sheet }: ParseOptions): FileOptions {
  return { map, encoding: encoding === AUTO_DETECT ? undefined : encoding, sheet: sheet || undefined };
}

/** Holds the state of the import flow, and runs its preview and import jobs. */
export function useImport(): ImportState {
  const { run, progress, failure, stop } = useJob();
  const job = shallowRef<ImportJob>();
  const options = ref(defaultOptions());
  const firstRows = shallowRef<CatalogueEntry[]>([]);
  const report = shallowRef<ImportResult>();
  const isConfirmed = ref(false);

  async function start(kind: ImportJob['kind'], file = job.value?.file): Promise<void> {
    if (!file) return;
    if (kind === 'preview') isConfirmed.value = false;
    job.value = { kind, file, options: toFileOptions(options.value), isConfirmed: isConfirmed.value };
    firstRows.value = [];
    report.value = undefined;
    report.value = await run(job.value, (rows) => (firstRows.value = rows));
    if (failure.value?.cause === 'unreadable') options.value.map ||= failure.value.suggestedMap ?? '';
  }

  function selectFile(file: File): Promise<void> {
    // A file with the same name is most likely a corrected version, so it keeps the parse options.
    // The refused rows have that file's columns, but an encoding of their own and no sheets.
    if (REFUSED_ROWS_FILE.test(file.name)) options.value = { ...defaultOptions(), map: options.value.map };
    else if (file.name !== job.value?.file.name) options.value = defaultOptions();
    return start('preview', file);
  }

  const isPreviewStale = computed((): boolean => !isEqual(job.value?.options, toFileOptions(options.value)));
  return {
    job,
    options,
    firstRows,
    report,
    progress,
    failure,
    isPreviewStale,
    isConfirmed,
    selectFile,
    start,
    stop,
  };
}
