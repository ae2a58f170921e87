import type { CatalogueEntry, FileOptions } from '@huojia/catalogue-file';
import { isEqual } from 'es-toolkit';
import { computed, ref, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { ImportJob, Report } from './jobs';
import { useJob, type JobRunner } from './use-job';

export const DETECTED = 'detected';

/** The command's options, as their fields hold them. */
type ReadingOptions = Required<FileOptions>;

interface Import extends Omit<JobRunner, 'run'> {
  /** The last that was started. */
  job: ShallowRef<ImportJob | undefined>;
  options: Ref<ReadingOptions>;
  firstRows: ShallowRef<CatalogueEntry[]>;
  report: ShallowRef<Report | undefined>;
  /** What is imported is always what was previewed. */
  isPreviewStale: ComputedRef<boolean>;
  isConfirmed: Ref<boolean>;
  choose: (file: File) => Promise<void>;
  start: (kind: ImportJob['kind']) => Promise<void>;
}

const blankOptions = (): ReadingOptions => ({ map: '', encoding: DETECTED, sheet: '' });

function toFileOptions({ map, encoding, sheet }: ReadingOptions): FileOptions {
  return { map, encoding: encoding === DETECTED ? undefined : encoding, sheet: sheet || undefined };
}

export function useImport(): Import {
  const { run, progress, failure, stop } = useJob();
  const job = shallowRef<ImportJob>();
  const options = ref(blankOptions());
  const firstRows = shallowRef<CatalogueEntry[]>([]);
  const report = shallowRef<Report>();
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

  function choose(file: File): Promise<void> {
    // A file of the same name has most likely been corrected, and is still to be read the same way.
    if (file.name !== job.value?.file.name) options.value = blankOptions();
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
    choose,
    start,
    stop,
  };
}
