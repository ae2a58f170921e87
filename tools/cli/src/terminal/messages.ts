/** Text that both `up` and other commands print. */
import { problem } from '@huojia/messages';
import { say } from './language';

export const NOT_YET_SEARCHABLE = say(problem('command.notYetSearchable', {}));

/** The progress bar's label for each step of an audit or a rebuild. */
export const JOB_STEP_LABELS: Partial<Record<string, string>> = {
  filling: 'Indexing',
  comparing: 'Comparing',
};
